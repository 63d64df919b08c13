package dev.swiftlet.cluster.engine;

import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/** The Hadoop and Spark settings of one node, and the files that they go into. */
final class Settings {
  private final Map<String, String> values = new TreeMap<>();

  Settings set(String key, Object value) {
    values.put(key, value.toString());
    return this;
  }

  Settings setAll(Map<String, String> more) {
    values.putAll(more);
    return this;
  }

  /** A key must stand in the file that Hadoop reads after the one with its default. */
  Map<String, String> files() throws IOException {
    Map<String, Configuration> sites = new TreeMap<>();
    StringBuilder spark = new StringBuilder();
    values.forEach((key, value) -> {
      if (key.startsWith("spark.")) {
        String escaped = value.replace("\\", "\\\\").replace("\"", "\\\"");
        spark.append("\"-D").append(key).append('=').append(escaped).append("\"\n");
      } else {
        sites.computeIfAbsent(fileOf(key), file -> new Configuration(false)).set(key, value);
      }
    });
    Map<String, String> files = new TreeMap<>(Map.of("spark.options", spark.toString()));
    for (Map.Entry<String, Configuration> site : sites.entrySet()) {
      StringWriter xml = new StringWriter();
      site.getValue().writeXml(xml);
      files.put("conf/" + site.getKey() + ".xml", xml.toString());
    }
    return files;
  }

  private static String fileOf(String key) {
    if (key.startsWith("yarn.scheduler.capacity.")) {
      return "capacity-scheduler";
    } else if (key.matches("(mapred|mapreduce|yarn\\.app\\.mapreduce)\\..*")) {
      return "mapred-site";
    } else if (key.startsWith("yarn.")) {
      return "yarn-site";
    }
    return key.startsWith("dfs.") ? "hdfs-site" : "core-site";
  }
}
