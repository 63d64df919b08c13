package dev.swiftlet.bridge.guest;

import dev.swiftlet.bridge.link.Caller;
import dev.swiftlet.bridge.link.Cluster;
import dev.swiftlet.bridge.link.Connector;
import dev.swiftlet.bridge.link.Remote;
import dev.swiftlet.bridge.link.Version;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DistributedFileSystem;

/** Connects, and makes every later call as the user who connected. */
public final class GuestConnector implements Connector {
  @Override
  public Remote connect(Cluster cluster, Caller caller) throws IOException {
    ClientSettings settings = new ClientSettings(cluster);
    Login login = new Login(cluster, settings.conf, caller);
    Remote remote = login.run(() -> reach(cluster, settings));
    Class<?> type = remote instanceof Remote.Since2 ? Remote.Since2.class : Remote.class;
    return (Remote)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {type},
            (proxy, method, arguments) ->
                login.run(() -> {
                  try {
                    return method.invoke(remote, arguments);
                  } catch (InvocationTargetException e) {
                    throw e.getCause();
                  }
                }));
  }

  private static Remote reach(Cluster cluster, ClientSettings settings) throws IOException {
    Configuration conf = settings.conf;
    DistributedFileSystem hdfs = new DistributedFileSystem();
    try {
      hdfs.initialize(URI.create("hdfs://" + cluster.authority), conf);
    } catch (IOException | IllegalArgumentException e) {
      throw FirstContact.explain(cluster, e);
    }
    if (cluster.version == Version.HDFS1) {
      return new Hdfs1Client(hdfs);
    }
    try {
      FirstContact.checkTwoOrThree(cluster.version, hdfs);
      return new Hdfs2Client(hdfs, cluster.version, settings);
    } catch (IOException e) {
      hdfs.close();
      throw FirstContact.explain(cluster, e);
    }
  }
}
