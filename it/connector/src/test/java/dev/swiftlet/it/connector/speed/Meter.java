package dev.swiftlet.it.connector.speed;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.it.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.statistics.IOStatisticsSource;

/** Prints what a piece of work cost, as a row of a Markdown table. */
final class Meter {
  static final String HEADER =
      "| work | seconds | client CPU-seconds | requests |\n|---|---|---|---|\n";

  private final FileSystem fs;

  Meter(FileSystem fs) {
    this.fs = fs;
  }

  void time(String name, Io.Action work) throws IOException {
    long requests = requests();
    long cpu = cpuNanos();
    long start = System.nanoTime();
    work.run();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %d |%n",
        name,
        (System.nanoTime() - start) / 1e9,
        (cpuNanos() - cpu) / 1e9,
        requests() - requests);
  }

  /** Saves a table as {@code target/NAME-SERVER.md}. */
  static void save(String name, String table) throws IOException {
    Files.write(
        java.nio.file.Path.of("target", name + (Lab.isRgw() ? "-rgw.md" : "-swift.md")),
        table.lines().filter(line -> line.startsWith("|")).toList());
  }

  private long requests() {
    return ((IOStatisticsSource) fs)
        .getIOStatistics().counters().entrySet().stream()
            .filter(counter -> counter.getKey().startsWith("action_http_"))
            .mapToLong(Map.Entry::getValue)
            .sum();
  }

  private static long cpuNanos() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
  }
}
