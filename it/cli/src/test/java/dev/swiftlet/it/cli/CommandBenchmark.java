package dev.swiftlet.it.cli;

import dev.swiftlet.it.Lab;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times the commands that look after a store, on one large file and on many small ones. */
class CommandBenchmark {
  private static final List<String> COMMANDS =
      List.of(
          "doctor swift://$C",
          "container list",
          "sync data swift://$C/data",
          "sync data swift://$C/data # unchanged",
          "fsck swift://$C",
          "fsck --read swift://$C",
          "gc swift://$C",
          "container delete --recursive swift://$C");

  @Test
  void measure(@TempDir Path scratch) throws Exception {
    Stopwatch.prepare(scratch);
    String large = Lab.newContainer();
    String small = Lab.newContainer();
    for (String command : COMMANDS) {
      String line = "swiftlet " + command;
      System.out.printf(
          Locale.ROOT,
          "| %s | %s | %.1f | %.1f |%n",
          Lab.isRgw() ? "RGW" : "Swift",
          command,
          Stopwatch.seconds(line, scratch.resolve("large"), large, Lab.port()),
          Stopwatch.seconds(line, scratch.resolve("small"), small, Lab.port()));
    }
  }
}
