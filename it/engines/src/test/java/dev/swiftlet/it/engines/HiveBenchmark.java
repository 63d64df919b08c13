package dev.swiftlet.it.engines;

import dev.swiftlet.it.engines.lab.Comparison;
import dev.swiftlet.it.engines.lab.Hive;
import dev.swiftlet.it.engines.lab.Jvm;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Hive on Swift and on a local disk. It runs only when named with -Dtest, under -Pslow. */
@Tag("slow")
class HiveBenchmark {
  private static final String SCRIPT =
      """
      CREATE EXTERNAL TABLE raw_sales (id INT, amount INT, country STRING)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY ',' LOCATION 'swift://data.prod/raw';
      LOAD DATA INPATH 'swift://data.prod/incoming/sales.csv' INTO TABLE raw_sales;
      CREATE TABLE sales (id INT, amount INT) PARTITIONED BY (shop INT) STORED AS ORC;
      INSERT OVERWRITE TABLE sales PARTITION (shop) SELECT id, amount, id %% %d FROM raw_sales;
      SELECT sum(hash(id, amount, shop)) FROM sales;
      """;

  @Test
  void besideALocalDisk() throws Exception {
    try (Comparison both = new Comparison("hive")) {
      both.addScript("warm", SCRIPT.formatted(10));
      both.addScript("few", SCRIPT.formatted(4));
      both.addScript("many", SCRIPT.formatted(100));

      Jvm.run(Jvm.atFullSpeed(Hive.of(both, Map.of())));

      for (String job : List.of("few", "many")) {
        both.assertSameResults(job);
        System.out.printf(
            Locale.ROOT,
            "| %s partitions | %.1f | %.1f |%n",
            job,
            both.seconds(job, "swift"),
            both.seconds(job, "local"));
      }
    }
  }
}
