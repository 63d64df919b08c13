package dev.swiftlet.it.cli;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Times shell lines for the benchmarks. -Dmib and -Dfiles set the sizes of their inputs. */
final class Stopwatch {
  private static final int MIB = Integer.getInteger("mib", 512);
  private static final int FILES = Integer.getInteger("files", 2000);

  private Stopwatch() {}

  /** Makes the inputs large/data and small/data, and warms the launcher. */
  static void prepare(Path scratch) throws Exception {
    Path large = Files.createDirectories(scratch.resolve("large/data"));
    try (OutputStream out = Files.newOutputStream(large.resolve("file"))) {
      for (int i = 0; i < MIB; i++) {
        out.write(WithContainer.bytes(i, 1 << 20));
      }
    }
    for (int i = 0; i < FILES; i++) {
      Trees.put(scratch, "small/data/d" + i % 20 + "/f" + i, WithContainer.bytes(i, 4096));
    }
    // The launcher archives a command's classes on its second run.
    Trees.put(scratch, "warm/data/f", WithContainer.LARGE);
    for (int i = 0; i < 2; i++) {
      seconds(
          "swiftlet cp data swift://$C/ && swiftlet sync data swift://$C/again",
          scratch.resolve("warm"),
          Lab.newContainer(),
          Lab.port());
    }
  }

  /** The line finds the container's name in $C. */
  static double seconds(String line, Path work, String container, int port) throws Exception {
    ProcessBuilder shell = new ProcessBuilder("bash", "-c", line).directory(work.toFile());
    Map<String, String> variables = shell.environment();
    variables.keySet().retainAll(List.of("PATH", "HOME", "JAVA_HOME"));
    variables.merge(
        "PATH",
        Command.root().resolve("cli/target/swiftlet/bin").toString(),
        (a, b) -> b + ":" + a);
    variables.put("C", container);
    variables.put("ST_AUTH", Lab.authUrl(port));
    variables.put("ST_USER", Lab.USER);
    variables.put("ST_KEY", Lab.PASSWORD);
    variables.put("RCLONE_CONFIG_LAB_TYPE", "swift");
    variables.put("RCLONE_CONFIG_LAB_ENV_AUTH", "true");
    long start = System.nanoTime();
    Command.run(shell, Duration.ofMinutes(10)).succeeded();
    return (System.nanoTime() - start) / 1e9;
  }
}
