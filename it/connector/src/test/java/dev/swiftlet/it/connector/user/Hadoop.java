package dev.swiftlet.it.connector.user;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import dev.swiftlet.it.Lab;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** A Hadoop release in a directory of its own, to which only the bundle jar was added. */
public final class Hadoop {
  private static final Duration PATIENCE = Duration.ofMinutes(8);

  private final Path home;
  private final Java java;
  private final String classPath;
  private List<String> quickStart = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

  public Hadoop(Path home, String release, Map<String, String> settings, String... mavenOptions)
      throws Exception {
    this.home = home;
    java = release.startsWith("3.3") ? Java.V17 : Java.CURRENT;
    try (InputStream pom = Hadoop.class.getResourceAsStream("/hadoop-release.xml")) {
      Files.copy(pom, home.resolve("pom.xml"));
    }
    // The example and streaming jobs after 3.4.2 are not on every mirror, and these run on all.
    String examples = release.startsWith("3.3") ? release : "3.4.2";
    List<String> maven =
        new ArrayList<>(
            List.of(
                "mvn",
                "-B",
                "-q",
                "--ignore-transitive-repositories",
                "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath",
                "-Dmdep.outputFile=jars",
                "-Drelease=" + release,
                "-Dexamples=" + examples));
    maven.addAll(List.of(mavenOptions));
    Command.run(new ProcessBuilder(maven).directory(home.toFile()), PATIENCE).succeeded();
    Files.copy(
        Command.root()
            .resolve(
                "bundle/target/swiftlet-hadoop-" + System.getProperty("swiftlet.version") + ".jar"),
        home.resolve("swiftlet.jar"));
    classPath =
        String.join(
            ":", home.toString(), Files.readString(home.resolve("jars")), home + "/swiftlet.jar");
    Configuration site = new Configuration(false);
    settings.forEach(site::set);
    site.set("hadoop.tmp.dir", home + "/tmp");
    site.set("mapreduce.jobtracker.staging.root.dir", home + "/staging");
    try (OutputStream out = Files.newOutputStream(home.resolve("core-site.xml"))) {
      site.writeXml(out);
    }
    Files.writeString(
        home.resolve("mapred-site.xml"),
        "<configuration><property><name>mapreduce.client.completion.pollinterval</name><value>50</value></property></configuration>");
    Files.copy(
        Command.root().resolve("examples/conf/log4j.properties"), home.resolve("log4j.properties"));
  }

  /** What S3A, from the Maven profile {@code old-connectors}, needs to reach the lab. */
  public static Map<String, String> s3aSettings() {
    return Map.of(
        "fs.s3a.endpoint", "http://127.0.0.1:" + Lab.port(),
        "fs.s3a.endpoint.region", "us-east-1",
        "fs.s3a.path.style.access", "true",
        "fs.s3a.aws.credentials.provider", "org.apache.hadoop.fs.s3a.SimpleAWSCredentialsProvider",
        "fs.s3a.access.key", Lab.isRgw() ? "test" : Lab.USER,
        "fs.s3a.secret.key", Lab.PASSWORD,
        "fs.s3a.change.detection.mode", "none");
  }

  public Hadoop withDefaultJvm() {
    quickStart = List.of();
    return this;
  }

  /**
   * Runs a class under {@code org.apache.hadoop}, which must succeed. Words are split at spaces.
   */
  public String run(String mainClass, String words) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(java.executable()));
    command.addAll(quickStart);
    command.addAll(List.of("-cp", classPath, "org.apache.hadoop." + mainClass));
    command.addAll(List.of(words.split(" ", -1)));
    ProcessBuilder jvm = new ProcessBuilder(command).directory(home.toFile());
    // Keeps S3A from asking a cloud's metadata address.
    jvm.environment().put("AWS_EC2_METADATA_DISABLED", "true");
    return Command.run(jvm, PATIENCE).succeeded();
  }

  public String fs(String words) throws IOException, InterruptedException {
    return run("fs.FsShell", words);
  }
}
