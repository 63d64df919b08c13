package dev.swiftlet.bridge.host;

import dev.swiftlet.bridge.link.Caller;
import dev.swiftlet.bridge.link.Cluster;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.List;
import javax.security.auth.Subject;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.security.token.Token;
import org.apache.hadoop.security.token.TokenIdentifier;
import org.jspecify.annotations.Nullable;

/** The host's current user, and that user's credentials for one remote cluster. */
final class Identity {
  /** Under HDFS's own kind, the host's scheduler would try to renew it with the wrong client. */
  private static final Text TOKEN_KIND = new Text("SWIFTLET_BRIDGE_TOKEN");

  final String service;
  private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
  private final UserGroupInformation real = user.getRealUser() == null ? user : user.getRealUser();

  Identity(Cluster cluster) throws IOException {
    service = cluster.toString();
  }

  Caller caller() throws IOException {
    Subject kerberos = real.hasKerberosCredentials() ? subjectOf(real) : null;
    boolean impersonated =
        user.getRealUser() != null
            || (kerberos == null
                && !user.getUserName().equals(UserGroupInformation.getLoginUser().getUserName()));
    return new Caller(user.getShortUserName(), impersonated, kerberos, token());
  }

  /** The JDK has no call for this that both Java 8 and Java 25 answer. */
  private static Subject subjectOf(UserGroupInformation user) throws IOException {
    try {
      Method getSubject = UserGroupInformation.class.getDeclaredMethod("getSubject");
      getSubject.setAccessible(true);
      return (Subject) getSubject.invoke(user);
    } catch (ReflectiveOperationException e) {
      throw new IOException("Cannot read the Kerberos credentials of " + user, e);
    }
  }

  /** The host renews a keytab login when its own RPCs need it, and ours are not its own. */
  void keepLoginFresh() throws IOException {
    if (real.isFromKeytab() && real.equals(UserGroupInformation.getLoginUser())) {
      UserGroupInformation.getLoginUser().checkTGTAndReloginFromKeytab();
    }
  }

  /** A remote token in the host's form. Its password holds the whole of the original. */
  @Nullable Token<?> wrap(List<byte[]> issued) {
    return issued.isEmpty()
        ? null
        : new Token<TokenIdentifier>(issued.get(0), issued.get(1), TOKEN_KIND, new Text(service));
  }

  private byte @Nullable [] token() {
    for (Token<?> token : user.getTokens()) {
      if (token.getKind().equals(TOKEN_KIND) && token.getService().toString().equals(service)) {
        return token.getPassword();
      }
    }
    return null;
  }
}
