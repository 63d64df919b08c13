package dev.swiftlet.it.bridge.lab;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** Writes Hadoop's site files. */
public final class Site {
  private Site() {}

  /** Puts the settings for HDFS into hdfs-site.xml, and the others into core-site.xml. */
  public static Path write(Path directory, Map<String, String> settings) throws IOException {
    Files.createDirectories(directory);
    for (String name : new String[] {"core-site.xml", "hdfs-site.xml"}) {
      Configuration conf = new Configuration(false);
      settings.forEach((key, value) -> {
        if (key.startsWith("dfs.") == name.startsWith("hdfs")) {
          conf.set(key, value);
        }
      });
      try (OutputStream out = Files.newOutputStream(directory.resolve(name))) {
        conf.writeXml(out);
      }
    }
    return directory;
  }

  /** Settings from text with a {@code key=value} on each line. */
  public static Map<String, String> parse(String lines) {
    Map<String, String> settings = new HashMap<>();
    lines.lines().map(line -> line.split("=", 2)).forEach(pair -> settings.put(pair[0], pair[1]));
    return settings;
  }

  /** What a Hadoop host needs to use the bridge and to run jobs in its own JVM. */
  public static Map<String, String> host(Hadoop hadoop, Path scratch) {
    Map<String, String> settings =
        parse(
            """
            hadoop.tmp.dir=%1$s/tmp
            mapreduce.jobtracker.staging.root.dir=%1$s/staging
            mapreduce.client.completion.pollinterval=50
            mapreduce.client.progressmonitor.pollinterval=50
            mapreduce.task.io.sort.mb=8
            """
                .formatted(scratch));
    if (hadoop == Hadoop.V1) {
      for (Hadoop remote : Hadoop.values()) {
        settings.put(
            "fs." + remote.scheme() + ".impl",
            "dev.swiftlet.bridge.Hdfs" + remote.major() + "FileSystem");
      }
    }
    return settings;
  }
}
