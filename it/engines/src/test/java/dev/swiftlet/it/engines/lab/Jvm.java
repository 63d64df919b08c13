package dev.swiftlet.it.engines.lab;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** An engine's JVM. */
public final class Jvm {
  public static final Duration LIMIT = Duration.ofMinutes(25);

  /** Short-lived JVMs spend less on compiling and collecting this way. */
  public static final String QUICK_START = "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC";

  /** What Hadoop and Spark need of the JVM's internals. */
  public static final String OPENS = "@" + Command.root().resolve("cli/src/dist/etc/jvm.options");

  private Jvm() {}

  /** The words are JVM options, a main class and its arguments. It runs in the home directory. */
  public static ProcessBuilder of(Path home, List<Path> classPath, List<String> words) {
    return of(Java.CURRENT, home, classPath, words);
  }

  public static ProcessBuilder of(Java java, Path home, List<Path> classPath, List<String> words) {
    List<String> command = new ArrayList<>();
    command.add(java.executable());
    command.add("-XX:+IgnoreUnrecognizedVMOptions");
    command.addAll(List.of(OPENS, "-Xmx2g", "-Djava.net.preferIPv4Stack=true"));
    command.addAll(words);
    ProcessBuilder builder = new ProcessBuilder(command).directory(home.toFile());
    builder.environment().put("JAVA_HOME", java.home());
    builder.environment().put("JDK_JAVA_OPTIONS", QUICK_START);
    builder.environment().put("LC_ALL", "C.UTF-8");
    builder
        .environment()
        .put(
            "CLASSPATH",
            classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator)));
    return builder;
  }

  /** A new directory below target, where logs stay to be read after a failure. */
  public static Path home(String name) throws IOException {
    return Files.createTempDirectory(Command.root().resolve("it/engines/target"), name + "-");
  }

  /** For a JVM that is timed. */
  public static ProcessBuilder atFullSpeed(ProcessBuilder jvm) {
    jvm.environment().remove("JDK_JAVA_OPTIONS");
    return jvm;
  }

  public static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Starts a daemon, which logs to NAME.log in its home. */
  public static Process start(ProcessBuilder jvm, String name) throws IOException {
    return jvm.redirectErrorStream(true)
        .redirectOutput(new File(jvm.directory(), name + ".log"))
        .start();
  }

  /** Ends a daemon and all that it started. */
  public static void kill(Process daemon) {
    List<ProcessHandle> children = daemon.descendants().toList();
    daemon.destroyForcibly().onExit().join();
    children.forEach(ProcessHandle::destroyForcibly);
  }

  /** Runs a JVM that must succeed, and keeps its log in its home. */
  public static String run(ProcessBuilder jvm) throws IOException, InterruptedException {
    Command command = Command.run(jvm, LIMIT);
    Files.writeString(
        Files.createTempFile(jvm.directory().toPath(), "run", ".log"),
        command.out() + command.err());
    return command.succeeded();
  }
}
