package dev.swiftlet.it.engines.child;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Runs each job on Swift and on the local file system, and saves what it reports as JOB.SIDE.txt
 * and its time as JOB.SIDE.millis.
 */
public final class Sides {
  public static final String EXAMPLE_ROOT = "swift://data.prod/";
  public static final String FAILED = "The job failed: ";

  /** In a script, this stands for "swift" or "local". */
  public static final String SIDE = "@side@";

  /** One job on one side. The root is a directory of its own, with a final slash. */
  record Run(String job, String side, String root, PrintWriter report) {
    String database() {
      return job + "_" + side;
    }

    Path script() {
      return Path.of(job + ".sql");
    }

    List<String> statements() throws IOException {
      String sql = Files.readString(script()).replace(EXAMPLE_ROOT, root).replace(SIDE, side);
      return Stream.of(sql.replaceAll("(?m)^--.*", "").split(";\n")).map(String::strip).toList();
    }
  }

  interface Engine {
    void run(Run run) throws Exception;
  }

  private Sides() {}

  /** The arguments are the container's URI and the jobs' names. */
  static void runAll(String[] arguments, Engine engine) throws IOException {
    String local = "file:" + Path.of("local").toAbsolutePath() + "/";
    for (String job : Arrays.copyOfRange(arguments, 1, arguments.length)) {
      runOne(job, "swift", arguments[0], engine);
      runOne(job, "local", local, engine);
    }
  }

  private static void runOne(String job, String side, String base, Engine engine)
      throws IOException {
    StringWriter text = new StringWriter();
    PrintWriter report = new PrintWriter(text);
    String root = base + job + "/";
    long start = System.nanoTime();
    try {
      engine.run(new Run(job, side, root, report));
    } catch (Exception | LinkageError e) {
      report.print(FAILED);
      e.printStackTrace(report);
    }
    Files.writeString(
        Path.of(job + "." + side + ".millis"), "" + (System.nanoTime() - start) / 1_000_000);
    Files.writeString(Path.of(job + "." + side + ".txt"), text.toString().replace(root, "ROOT/"));
  }
}
