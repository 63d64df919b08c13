package dev.swiftlet.it.cli;

import static dev.swiftlet.it.cli.Stopwatch.seconds;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.SlowLink;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times whole commands of swiftlet, rclone and swift. Each downloads what it has uploaded. Run it
 * with -Dtest=CopyBenchmark; -Donly=REGEX picks rows, and -Dmib and -Dfiles set the sizes.
 */
class CopyBenchmark {

  private static final String ONLY = System.getProperty("only", ".*");

  private static final String TUNED_RCLONE =
      "rclone copy --transfers 32 --checkers 32 --no-check-dest --ignore-checksum"
          + " --use-server-modtime --multi-thread-streams 8 --multi-thread-cutoff 32M";

  /** Its commands copy the directory "data" to container $C, and from there to "back". */
  private record Tool(String name, String up, String down) {}

  private static final Tool SWIFTLET =
      new Tool("swiftlet", "swiftlet cp data swift://$C/", "swiftlet cp swift://$C/data back/");
  private static final List<Tool> TUNED =
      List.of(
          new Tool(
              "rclone tuned",
              TUNED_RCLONE + " data lab:$C/data",
              TUNED_RCLONE + " lab:$C/data back/data"),
          new Tool(
              "swift tuned",
              "swift upload --object-threads 32 --segment-threads 16 --segment-size 32M --use-slo"
                  + " --leave-segments --ignore-checksum $C data",
              "swift download --object-threads 32 --ignore-checksum -D back $C"));
  private static final List<Tool> DEFAULT =
      List.of(
          new Tool("rclone", "rclone copy data lab:$C/data", "rclone copy lab:$C/data back/data"),
          new Tool("swift", "swift upload $C data", "swift download -D back $C"));

  @TempDir Path scratch;

  @Test
  void measure() throws Exception {
    Stopwatch.prepare(scratch);
    try (SlowLink link = new SlowLink(Lab.port(), Duration.ofMillis(20), 50_000_000)) {
      for (String load : List.of("large", "small")) {
        compare("loopback", Lab.port(), load, TUNED);
        compare("delayed", link.port(), load, DEFAULT);
      }
    }
  }

  private void compare(String link, int port, String load, List<Tool> others) throws Exception {
    Path work = scratch.resolve(load);
    for (Tool tool : Stream.concat(Stream.of(SWIFTLET), others.stream()).toList()) {
      String row = String.join(" | ", Lab.isRgw() ? "RGW" : "Swift", link, load, tool.name);
      if (row.matches(ONLY)) {
        String container = Lab.newContainer();
        double up = seconds(tool.up, work, container, port);
        double down = seconds(tool.down, work, container, port);
        System.out.printf(Locale.ROOT, "| %s | %.1f | %.1f |%n", row, up, down);
        seconds("diff -r data back/data", work, container, port);
        FileUtil.fullyDelete(work.resolve("back").toFile());
      }
    }
  }
}
