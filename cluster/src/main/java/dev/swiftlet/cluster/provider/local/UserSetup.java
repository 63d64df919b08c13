package dev.swiftlet.cluster.provider.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.cluster.node.Site;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;

/**
 * The user's way to Swift and to their tables when the cluster was made. Later nodes get it too.
 *
 * @param files by their paths in a node's directory
 */
record UserSetup(
    Map<String, String> environment, Map<String, String> settings, Map<String, String> files) {
  private static final String HIVE_SITE = "hive-site.xml";
  private static final String INHERITED_SETTINGS =
      "^(fs\\.(swift|swift2d|rgw)|hive\\.metastore|javax\\.jdo|hadoop\\.security\\.credential)\\.";

  /** The variables that name a file, and the file that applies without them. */
  private static final Map<String, String> FILE_VARIABLES =
      Map.of(
          "OS_CLIENT_CONFIG_FILE", "clouds.yaml",
          "OS_CLIENT_SECURE_FILE", "secure.yaml",
          "OS_CACERT", "");

  static UserSetup current(Path warehouse) throws IOException {
    Configuration conf = new Configuration();
    Map<String, String> settings = new TreeMap<>(conf.getValByRegex(INHERITED_SETTINGS));
    // The user's metastore outlives the cluster, so its tables must stay out of the cluster's HDFS.
    settings.putIfAbsent(Site.WAREHOUSE, "file:" + warehouse);
    try (InputStream hiveSite = conf.getConfResourceAsInputStream(HIVE_SITE)) {
      return new UserSetup(
          variables(),
          settings,
          hiveSite == null
              ? Map.of()
              : Map.of("conf/" + HIVE_SITE, new String(hiveSite.readAllBytes(), UTF_8)));
    }
  }

  private static Map<String, String> variables() {
    Map<String, String> variables = new TreeMap<>(System.getenv());
    variables.keySet().removeIf(name -> !name.matches("(OS|ST)_\\w+|XDG_CONFIG_HOME"));
    // The nodes run in other directories than the user's.
    FILE_VARIABLES.forEach((name, usual) -> {
      Path file = Path.of(variables.getOrDefault(name, usual)).toAbsolutePath();
      if (Files.isRegularFile(file)) {
        variables.put(name, file.toString());
      }
    });
    variables.put("JAVA_HOME", System.getProperty("java.home"));
    return variables;
  }

  @Override
  public String toString() {
    return "the user's set-up";
  }
}
