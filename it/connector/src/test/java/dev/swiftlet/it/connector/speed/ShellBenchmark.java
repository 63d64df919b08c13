package dev.swiftlet.it.connector.speed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.connector.user.Hadoop;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands of {@code hadoop fs}, and DistCp, each in a new JVM. */
class ShellBenchmark extends OnLab {
  private static final int ROUNDS = 3;
  private static final int TREE_FILES = 500;

  /** In each, # is the name of an input, and @ the directory that is tested. */
  private static final List<String> COMMANDS =
      List.of(
          "-put # @/#",
          "-stat @/#",
          "-ls -R @/#",
          "-du -s @/#",
          "-find @/# -name f7",
          "-get @/# back",
          "-chmod -R 700 @/#",
          "-cp @/# @/#-copy",
          "-mv @/#-copy @/#-moved",
          "distcp @/# @/#-distcp",
          "-rm -r @/#-moved");

  @TempDir java.nio.file.Path home;
  private Hadoop hadoop;
  private String disk;
  private String ours;

  @BeforeEach
  void givenInputs() throws Exception {
    Map<String, String> site = new HashMap<>(Lab.settings());
    site.putAll(Hadoop.s3aSettings());
    hadoop = new Hadoop(home, "3.5.0", site, "-Pold-connectors").withDefaultJvm();
    Files.write(home.resolve("small"), "text\n".getBytes(UTF_8));
    Files.write(home.resolve("large"), bytes(1, 300 << 20));
    disk = Files.createDirectory(home.resolve("d")).toUri().getPath();
    ours = "swift://" + container + ".lab/d";
    hadoop.fs("-mkdir " + ours);
  }

  /** Only reads, since this Swift does not take S3A's chunked uploads. */
  @Test
  void besideS3a() throws Exception {
    hadoop.fs("-put small large " + disk);
    hadoop.fs("-put small large " + ours);
    StringBuilder table =
        new StringBuilder("| command | local disk | Swiftlet | S3A |\n|---|---|---|---|\n");
    for (String command : List.of("-ls @", "-cat @/small", "-get @/large back")) {
      table.append("| ").append(command);
      for (String root : List.of(disk, ours, "s3a://" + container + "/d")) {
        double[] seconds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
          seconds[round] = seconds(command.replace("@", root));
        }
        Arrays.sort(seconds);
        table.append(String.format(Locale.ROOT, " | %.2f", seconds[ROUNDS / 2]));
      }
      table.append(" |\n");
    }
    Meter.save("shell-s3a", table.toString());
  }

  @Test
  void besideALocalDisk() throws Exception {
    for (int i = 0; i < TREE_FILES; i++) {
      Files.write(Files.createDirectories(home.resolve("tree/d" + i % 20)).resolve("f" + i), SMALL);
    }
    StringBuilder table =
        new StringBuilder("| Swiftlet (local disk) | small | large | tree |\n|---|---|---|---|\n");
    for (String command : COMMANDS) {
      table.append("| ").append(command);
      for (String input : List.of("small", "large", "tree")) {
        String line = command.replace("#", input);
        table.append(
            String.format(
                Locale.ROOT,
                " | %.1f (%.1f)",
                seconds(line.replace("@", ours)),
                seconds(line.replace("@", disk))));
      }
      table.append(" |\n");
    }
    Meter.save("shell", table.toString());
  }

  private double seconds(String line) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (line.startsWith("distcp ")) {
      hadoop.run("tools.DistCp", line.substring("distcp ".length()));
    } else {
      hadoop.fs(line);
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    FileUtil.fullyDelete(home.resolve("back").toFile());
    return seconds;
  }
}
