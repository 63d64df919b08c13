package dev.swiftlet.it.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.engines.child.Sides;
import dev.swiftlet.it.engines.child.SparkJobs;
import dev.swiftlet.it.engines.lab.Comparison;
import dev.swiftlet.it.engines.lab.Jars;
import dev.swiftlet.it.engines.lab.Jvm;
import dev.swiftlet.it.engines.lab.Page;
import dev.swiftlet.it.engines.lab.Spark;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The statements on the pages for Delta and Iceberg. */
@Tag("slow")
class TableFormatsTest {
  private static final Page DELTA = new Page("delta");
  private static final Page ICEBERG = new Page("iceberg");

  @ParameterizedTest
  @EnumSource(names = {"V3", "V4_1"})
  void byDefaultOnlyTablesWhoseCatalogHasALockCommit(Spark spark) throws Exception {
    try (Comparison both = new Comparison("tables")) {
      String database = "jdbc:sqlite:" + both.home.resolve(Sides.SIDE + ".db");
      String catalog =
          ICEBERG.snippet("With a catalog", "sql").replaceFirst("jdbc:[^;]*", database);
      both.addScript("jdbc", catalog + ICEBERG.snippet("Tables", "sql"));
      addPathBasedTables(both);

      run(spark, both, Map.of());

      both.assertSameResults("jdbc");
      assertThat(both.onSwift("delta"))
          .contains("Refused the Delta commit", "fs.swift.single.writer=true");
      assertThat(both.onSwift("paths"))
          .contains("Refused the path-based Iceberg commit", "fs.swift.single.writer=true");
      assertThat(both.container.names())
          .noneMatch(name -> name.matches(".*/(_delta_log/\\d+|v\\d+\\.metadata)\\.json"));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"V3", "V4_1"})
  void aDeclaredSingleWriterCommitsToPathBasedTables(Spark spark) throws Exception {
    try (Comparison both = new Comparison("tables")) {
      addPathBasedTables(both);
      both.add(List.of("deltaThreads"));

      run(spark, both, DELTA.properties("Declare the single writer"));

      both.assertSameResults("delta");
      both.assertSameResults("paths");
      both.assertSameResults("deltaThreads");
      assertThat(both.container.names()).anyMatch(name -> name.endsWith("/_last_checkpoint"));
    }
  }

  private static void addPathBasedTables(Comparison both) throws Exception {
    both.addScript("delta", DELTA.snippet("Tables", "sql"));
    both.addScript(
        "paths", ICEBERG.snippet("Without a catalog", "sql") + ICEBERG.snippet("Tables", "sql"));
  }

  private static void run(Spark spark, Comparison both, Map<String, String> declared)
      throws Exception {
    Map<String, String> settings = new Page("spark").properties("Install");
    for (Page page : List.of(DELTA, ICEBERG)) {
      page.properties("Install")
          .forEach((key, value) -> settings.merge(key, value, (one, other) -> one + "," + other));
    }
    settings.putAll(declared);
    settings.put("spark.databricks.delta.snapshotPartitions", "1");
    settings.put("spark.databricks.delta.properties.defaults.checkpointInterval", "3");
    settings.put("spark.sql.sources.parallelPartitionDiscovery.parallelism", "2");
    spark.install(both.home, List.of(Jars.bundle()), settings);
    List<String> options = List.of("--master", Spark.ONE_EXECUTOR);
    Jvm.run(spark.submit(both.home, SparkJobs.class, options, both.arguments()));
  }
}
