package dev.swiftlet.it.engines.child;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;

/**
 * Queries modelled on TPC-H's 1, 6 and 3, and two writes. Prints a row of seconds for each root.
 */
public final class SqlWorkload {
  private static final int TASKS = 10;
  private static final List<String> QUERIES =
      List.of(
          """
          SELECT flag, sum(quantity), sum(price * (100 - discount)), count(*) FROM lineitem
          WHERE shipped < 2400 GROUP BY flag ORDER BY flag
          """,
          """
          SELECT sum(price * discount) FROM lineitem
          WHERE shipped BETWEEN 700 AND 1064 AND discount BETWEEN 5 AND 7 AND quantity < 24
          """,
          """
          SELECT orderkey, sum(price * (100 - discount)) AS revenue FROM lineitem JOIN orders USING (orderkey)
          WHERE segment = 1 AND day < 20 AND shipped > 1200
          GROUP BY orderkey ORDER BY revenue DESC, orderkey LIMIT 10
          """);
  private static final Map<String, String> MAGIC_COMMITTER =
      Map.of(
          "spark.sql.sources.commitProtocolClass",
          "org.apache.spark.internal.io.cloud.PathOutputCommitProtocol",
          "spark.sql.parquet.output.committer.class",
          "org.apache.spark.internal.io.cloud.BindingParquetOutputCommitter");

  private final SparkSession spark;
  private final String root;
  private final long lines;
  private final int days;
  private final List<Double> seconds = new ArrayList<>();
  private final List<String> answers = new ArrayList<>();

  private SqlWorkload(SparkSession spark, String root, long lines, int days) {
    this.spark = spark;
    this.root = root;
    this.lines = lines;
    this.days = days;
    if (root.startsWith("s3a:")) {
      MAGIC_COMMITTER.forEach((key, value) -> spark.conf().set(key, value));
    }
  }

  /**
   * The arguments are the numbers of line items and of days, then NAME=ROOT. The first root is the
   * warm-up.
   */
  public static void main(String[] arguments) {
    SparkSession spark = SparkSession.builder().getOrCreate();
    List<String> expected = null;
    for (String argument : List.of(arguments).subList(2, arguments.length)) {
      String[] named = argument.split("=", 2);
      // A file system's classes and login are not part of its time.
      new SqlWorkload(spark.newSession(), named[1] + "first/", 1000, 1).writeAndReadDays();
      SqlWorkload workload =
          new SqlWorkload(
              spark.newSession(),
              named[1],
              Long.parseLong(arguments[0]),
              Integer.parseInt(arguments[1]));
      workload.run();
      if (expected == null) {
        expected = workload.answers;
      } else if (workload.answers.equals(expected)) {
        System.out.println(workload.row(named[0]));
      } else {
        throw new AssertionError(argument + " answered " + workload.answers + ", not " + expected);
      }
    }
    spark.stop();
  }

  private void run() {
    time(this::load);
    for (String query : QUERIES) {
      time(() -> answer(query));
    }
    writeAndReadDays();
  }

  private void writeAndReadDays() {
    time(() -> orders().write().partitionBy("day").parquet(root + "daily"));
    time(() -> {
      Dataset<Row> daily = spark.read().parquet(root + "daily");
      if (daily.inputFiles().length != TASKS * days) {
        throw new AssertionError(daily.inputFiles().length + " files in " + root);
      }
      answers.add(daily.selectExpr("sum(hash(orderkey, segment, day))").first().toString());
    });
  }

  private void load() {
    spark
        .range(0, lines, 1, TASKS)
        .selectExpr(
            "id div 4 AS orderkey",
            "pmod(hash(id, 1), 50) + 1 AS quantity",
            "pmod(xxhash64(id, 2), 10000000) AS price",
            "pmod(hash(id, 3), 11) AS discount",
            "pmod(hash(id, 4), 3) AS flag",
            "pmod(hash(id, 5), 2500) AS shipped",
            "concat(hex(xxhash64(id, 6)), hex(xxhash64(id, 7))) AS comment")
        .write()
        .parquet(root + "lineitem");
    orders().write().parquet(root + "orders");
  }

  private Dataset<Row> orders() {
    return spark
        .range(0, lines / 4, 1, TASKS)
        .selectExpr("id AS orderkey", "pmod(hash(id), 5) AS segment", "id % " + days + " AS day");
  }

  /** Each query lists its tables and reads their schemas, as a new application would. */
  private void answer(String query) {
    for (String table : List.of("lineitem", "orders")) {
      if (query.contains(table)) {
        spark.read().parquet(root + table).createOrReplaceTempView(table);
      }
    }
    answers.add(spark.sql(query).collectAsList().toString());
  }

  private void time(Runnable step) {
    long start = System.nanoTime();
    step.run();
    seconds.add((System.nanoTime() - start) / 1e9);
  }

  private String row(String name) {
    StringBuilder row = new StringBuilder("| " + name + " |");
    seconds.forEach(step -> row.append(String.format(Locale.ROOT, " %.1f |", step)));
    double total = seconds.stream().mapToDouble(step -> step).sum();
    return row + String.format(Locale.ROOT, " %.1f |", total);
  }
}
