package dev.swiftlet.it.engines.lab;

import dev.swiftlet.it.Java;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** A release of Spark. */
public enum Spark {
  V3(Java.V17, "2.12", "it/engines/jars/spark3"),
  V4_1(Java.V17, "2.13", "it/engines/jars/spark41"),
  V4(Java.CURRENT, "2.13", "engines/spark");

  /** A master and workers in the driver's JVM, which start a JVM for each executor. */
  public static final String TWO_EXECUTORS = "local-cluster[2,1,1024]";

  public static final String ONE_EXECUTOR = "local-cluster[1,2,1024]";

  private final Java java;
  private final String scala;
  private final String module;

  Spark(Java java, String scala, String module) {
    this.java = java;
    this.scala = scala;
    this.module = module;
  }

  /** Lays out a SPARK_HOME, with more jars beside Spark's own, and these spark-defaults. */
  public void install(Path home, List<Path> more, Map<String, String> settings) throws IOException {
    Jars.gather(home.resolve("jars"), more);
    Jars.gather(home.resolve("jars"), Jars.of(module));
    Files.writeString(home.resolve("RELEASE"), name());
    Properties defaults = new Properties();
    defaults.put("spark.ui.enabled", "false");
    defaults.put("spark.sql.shuffle.partitions", "2");
    defaults.put("spark.local.dir", home.resolve("tmp").toString());
    defaults.put("spark.network.timeout", "10m");
    defaults.putAll(settings);
    Path conf = Files.createDirectories(home.resolve("conf"));
    try (Writer out = Files.newBufferedWriter(conf.resolve("spark-defaults.conf"))) {
      defaults.store(out, null);
    }
  }

  /** What spark-submit starts. */
  public ProcessBuilder submit(
      Path home, Class<?> main, List<String> options, List<String> arguments) throws IOException {
    List<String> words = new ArrayList<>(List.of("org.apache.spark.deploy.SparkSubmit"));
    words.addAll(options);
    words.addAll(List.of("--class", main.getName(), Jars.application(home).toString()));
    words.addAll(arguments);
    ProcessBuilder jvm =
        Jvm.of(java, home, List.of(home.resolve("conf"), home.resolve("jars/*")), words);
    jvm.environment()
        .putAll(
            Map.of(
                "SPARK_HOME",
                home.toString(),
                "SPARK_SCALA_VERSION",
                scala,
                "SPARK_LOCAL_IP",
                "127.0.0.1"));
    return jvm;
  }
}
