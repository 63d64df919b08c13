package dev.swiftlet.it.engines.child;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.apache.spark.api.java.function.FilterFunction;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;

/** Jobs that overlap, fail or lose an executor. */
final class SparkMishaps {
  private SparkMishaps() {}

  /** One job runs from start to end while another has a committed task and a running one. */
  static void twoAppends(SparkRun on) throws Exception {
    String out = on.path("out");
    Gate halfway = gate(on, "halfway");
    Gate resume = gate(on, "resume");
    FilterFunction<Row> pause =
        row -> {
          if (row.getLong(0) == 299) {
            halfway.open();
            resume.await();
          }
          return true;
        };
    CompletableFuture<Void> slow =
        CompletableFuture.runAsync(() -> append(on.rows(0, 300, 3).filter(pause), out));
    halfway.await();
    if (on.run().side().equals("local")) {
      // Hadoop's committer cannot do this: one job's end deletes the other's work.
      resume.open();
      slow.get();
    }
    append(on.rows(300, 600), out);
    resume.open();
    slow.get();
    on.report("parquet", out);
  }

  static void failedJob(SparkRun on) throws IOException {
    String out = on.path("out");
    on.rows(0, 100).write().json(out);
    Dataset<Row> doomed = on.rows(0, 400, 4).where("id < 399 OR isnull(raise_error('planned'))");
    try {
      doomed.write().mode("append").json(out);
    } catch (Exception e) {
      on.run().report().println("failed as planned: " + e.getMessage().contains("planned"));
    }
    on.report("json", out);
  }

  /** The executor dies with one file of its task closed and another open. */
  static void lostExecutor(SparkRun on) throws IOException {
    Gate died = gate(on, "died");
    FilterFunction<Row> dieOnce =
        row -> {
          if (row.getLong(0) == 280 && !died.isOpen()) {
            died.open();
            Runtime.getRuntime().halt(1);
          }
          return true;
        };
    on.rows(0, 300).filter(dieOnce).write().option("maxRecordsPerFile", 100).csv(on.path("out"));
    on.run().report().println("died: " + died.isOpen());
    on.report("csv", on.path("out"));
  }

  static void deltaThreads(SparkRun on) {
    String out = on.path("out");
    on.rows(0, 10).write().format("delta").save(out);
    IntStream.rangeClosed(1, 4)
        .mapToObj(thread ->
            CompletableFuture.runAsync(
                () ->
                    on.rows(thread * 10L, thread * 10L + 10, 1)
                        .write()
                        .format("delta")
                        .mode("append")
                        .save(out),
                work -> new Thread(work).start()))
        .toList()
        .forEach(CompletableFuture::join);
    on.report(on.spark().read().format("delta").load(out));
  }

  private static void append(Dataset<Row> rows, String out) {
    rows.write().partitionBy("part").mode("append").parquet(out);
  }

  private static Gate gate(SparkRun on, String name) {
    return Gate.at(Path.of(on.run().database() + "." + name));
  }
}
