package dev.swiftlet.bridge.guest;

import static dev.swiftlet.bridge.link.Cluster.AUTHENTICATION;
import static dev.swiftlet.bridge.link.Cluster.KEYTAB;

import dev.swiftlet.bridge.link.Caller;
import dev.swiftlet.bridge.link.Cluster;
import dev.swiftlet.bridge.link.Version;
import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;

/** The caller as the embedded client knows users. */
final class Login {
  interface Action<T> {
    T run() throws Throwable;
  }

  private final UserGroupInformation user;

  Login(Cluster cluster, Configuration conf, Caller caller) throws IOException {
    String method = conf.get(AUTHENTICATION);
    boolean kerberos = method.equals("kerberos");
    String methodKey = cluster.version.key(AUTHENTICATION);
    if (!kerberos && !method.equals("simple")) {
      throw new IOException(
          String.format(
              "%s of %s is \"%s\". Set %s to simple or kerberos.",
              AUTHENTICATION, cluster, method, methodKey));
    }
    if (kerberos && cluster.version == Version.HDFS1) {
      // That client drops to simple authentication whenever a server asks it to.
      throw new AccessControlException(
          String.format(
              "The bridge does not support Kerberos toward HDFS 1 (%s). If that cluster runs"
                  + " without Kerberos, set %s=simple. Otherwise run the copy on it, and push to"
                  + " hdfs2:// or hdfs3://.",
              cluster, methodKey));
    }
    if (!kerberos && cluster.explicit.containsKey(KEYTAB)) {
      throw new AccessControlException(
          String.format(
              "%s is set, but the settings of %s ask for simple authentication. Set %s=kerberos,"
                  + " or remove the keytab.",
              cluster.version.key(KEYTAB), cluster, methodKey));
    }
    if (kerberos) {
      user = KerberosLogin.of(cluster, conf, caller);
    } else {
      UserGroupInformation.setConfiguration(conf);
      user = UserGroupInformation.createRemoteUser(caller.name);
    }
  }

  /** Runs the action as this user. Hadoop's own way of doing so logs or wraps each failure. */
  <T> T run(Action<T> action) throws IOException {
    // The JDK lets no checked exception through, so the outcome is carried out as a value.
    PrivilegedAction<Supplier<T>> outcome =
        () -> {
          try {
            T result = action.run();
            return () -> result;
          } catch (Throwable e) {
            return () -> {
              throw Login.<RuntimeException>unchecked(e);
            };
          }
        };
    return user.doAs(outcome).get();
  }

  @SuppressWarnings("unchecked") // The cast only hides the type from the compiler; run declares it.
  private static <E extends Throwable> RuntimeException unchecked(Throwable failure) throws E {
    throw (E) failure;
  }
}
