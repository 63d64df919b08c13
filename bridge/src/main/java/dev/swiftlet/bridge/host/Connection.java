package dev.swiftlet.bridge.host;

import dev.swiftlet.bridge.isolation.Border;
import dev.swiftlet.bridge.link.Caller;
import dev.swiftlet.bridge.link.Cluster;
import dev.swiftlet.bridge.link.Connector;
import dev.swiftlet.bridge.link.Remote;
import dev.swiftlet.bridge.link.Version;
import dev.swiftlet.bridge.link.WrongVersionException;
import java.io.IOException;
import java.lang.reflect.Method;
import java.util.Collections;
import org.apache.hadoop.fs.FileSystem.Statistics;
import org.jspecify.annotations.Nullable;

/** The current user's connection to a cluster that is of the version its scheme names. */
final class Connection {
  final Border border;
  final Remote remote;
  final Identity identity;

  Connection(Cluster cluster, Statistics statistics) throws IOException {
    identity = new Identity(cluster);
    border = Border.to(cluster);
    try {
      remote =
          border.guard(
              connect(cluster, identity.caller()),
              method -> {
                count(method, statistics);
                identity.keepLoginFresh();
              });
    } catch (WrongVersionException e) {
      throw nameTheRightScheme(cluster, identity.caller(), e);
    }
  }

  private static Remote connect(Cluster cluster, Caller caller) throws IOException {
    Border border = Border.to(cluster);
    Connector connector = border.connector();
    return border.call(() -> connector.connect(cluster, caller));
  }

  private static void count(Method method, Statistics statistics) {
    String name = method.getName();
    if (name.startsWith("get") || name.equals("open")) {
      statistics.incrementReadOps(1);
    } else if (!name.equals("close") && !name.equals("setVerifyChecksum")) {
      statistics.incrementWriteOps(1);
    }
  }

  private static IOException nameTheRightScheme(
      Cluster cluster, Caller caller, WrongVersionException wrong) {
    Version actual = wrong.certain ? wrong.likely : identify(cluster, wrong.likely, caller);
    String advice;
    if (actual != null) {
      advice = String.format("It is %s: use %s://%s.", actual, actual.scheme(), cluster.authority);
    } else if (wrong.likely == Version.HDFS1) {
      advice = "If it is a NameNode of HDFS 1, use hdfs1://; otherwise check the port.";
    } else {
      advice = "It is newer: use hdfs2:// for HDFS 2, or hdfs3:// for HDFS 3.";
    }
    return new IOException(
        String.format(
            "%s is not a NameNode of %s (%s). %s",
            cluster.authority, cluster.version, wrong.getMessage(), advice));
  }

  /** Greets the server with another version's client. Null if that settles nothing. */
  private static @Nullable Version identify(Cluster cluster, Version guess, Caller caller) {
    Cluster other =
        new Cluster(
            guess,
            cluster.authority,
            Collections.emptyMap(),
            Collections.emptyList(),
            Collections.emptyMap());
    try {
      Remote remote = connect(other, caller);
      Border.to(other).run(remote::close);
      return guess;
    } catch (WrongVersionException e) {
      return e.certain ? e.likely : null;
    } catch (IOException e) {
      return null;
    }
  }
}
