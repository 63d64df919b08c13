package dev.swiftlet.it.bridge.lab;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.Assertions;

/** A release of Hadoop, with the bridge's jar dropped on its class path. */
public enum Hadoop {
  V1,
  V2,
  V3;

  /** Short-lived JVMs spend less on compiling this way. */
  public static final List<String> QUICK_START = List.of("-XX:TieredStopAtLevel=1");

  public static final Duration LIMIT = Duration.ofMinutes(10);

  public int major() {
    return Integer.parseInt(name().substring(1));
  }

  public String scheme() {
    return "hdfs" + major();
  }

  public static Path bridgeJar() {
    String version = System.getProperty("swiftlet.version");
    return Command.root().resolve("bridge/target/swiftlet-bridge-" + version + ".jar");
  }

  /** Runs a main class to its end, on a host with these settings in its site files. */
  public Command run(Path scratch, Map<String, String> settings, String main, String... arguments)
      throws Exception {
    return Command.run(host(scratch, settings, QUICK_START, main, arguments), LIMIT);
  }

  /** The JVM for such a run. */
  public ProcessBuilder host(
      Path scratch,
      Map<String, String> settings,
      List<String> options,
      String main,
      String... arguments)
      throws IOException {
    Map<String, String> all = Site.host(this, scratch);
    all.putAll(settings);
    return java(Site.write(scratch.resolve("conf"), all), options, main, arguments);
  }

  /** A JVM that takes its site files from the directory. */
  ProcessBuilder java(Path confDir, List<String> options, String main, String... arguments) {
    String testClasses = Command.root().resolve("it/bridge/target/test-classes").toString();
    List<String> command = new ArrayList<>();
    command.add((this == V3 ? Java.CURRENT : Java.V17).executable());
    command.addAll(List.of("-Xmx512m", "-XX:+UseSerialGC", "-Djava.net.preferIPv4Stack=true"));
    command.addAll(options);
    command.add(main);
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder
        .environment()
        .put(
            "CLASSPATH",
            String.join(
                File.pathSeparator,
                confDir.toString(),
                testClasses,
                assertj(),
                jars(),
                bridgeJar().toString()));
    return builder;
  }

  /** The version that the test classes are compiled against. */
  private static String assertj() {
    URL jar = Assertions.class.getProtectionDomain().getCodeSource().getLocation();
    return Path.of(URI.create(jar.toString())).toString();
  }

  private String jars() {
    try {
      return this == V3
          ? System.getProperty("java.class.path")
          : Files.readString(
              Command.root().resolve("it/bridge-hadoop" + major() + "/target/classpath"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
