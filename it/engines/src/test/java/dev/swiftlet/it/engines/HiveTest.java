package dev.swiftlet.it.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.engines.lab.Comparison;
import dev.swiftlet.it.engines.lab.Hive;
import dev.swiftlet.it.engines.lab.Jvm;
import dev.swiftlet.it.engines.lab.Page;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Hive 4 on Tez. */
@Tag("slow")
class HiveTest {
  private static final Page PAGE = new Page("hive");

  /** What the page leaves out: the statements in which Hive moves or deletes directories. */
  private static final String MORE =
      """
      INSERT OVERWRITE TABLE sales PARTITION (country) SELECT id, 0, country FROM raw_sales WHERE id < 2;
      INSERT INTO sales PARTITION (country = 'de') VALUES (-1, 5);
      ALTER TABLE sales PARTITION (country = 'de') RENAME TO PARTITION (country = 'at');
      ALTER TABLE sales DROP PARTITION (country = 'a/b=%');
      ALTER TABLE sales RENAME TO renamed;
      SELECT country, count(*), sum(amount) FROM renamed GROUP BY country ORDER BY country;
      CREATE TABLE copied STORED AS PARQUET AS SELECT * FROM renamed;
      SELECT count(*), sum(hash(id, amount, country)) FROM copied;
      TRUNCATE TABLE copied;
      SELECT * FROM copied;
      CREATE EXTERNAL TABLE found (id INT, amount INT) PARTITIONED BY (country STRING)
        STORED AS ORC LOCATION 'swift://data.prod/managed/renamed';
      SET hive.msck.path.validation=ignore;
      MSCK REPAIR TABLE found;
      SHOW PARTITIONS found;
      LOAD DATA LOCAL INPATH 'sales.csv' OVERWRITE INTO TABLE raw_sales;
      INSERT OVERWRITE DIRECTORY 'swift://data.prod/exported' SELECT * FROM raw_sales WHERE id < 9;
      DROP TABLE raw_sales;
      DROP TABLE copied;
      """;

  private static final String MORE_TRANSACTIONS =
      """
      INSERT OVERWRITE TABLE ledger PARTITION (country) SELECT id, 1, country FROM raw_sales WHERE id < 2;
      SELECT country, count(*), sum(amount) FROM ledger GROUP BY country ORDER BY country;
      CREATE TABLE loaded (id INT, amount INT, country STRING)
        ROW FORMAT DELIMITED FIELDS TERMINATED BY ','
        TBLPROPERTIES ('transactional' = 'true', 'transactional_properties' = 'insert_only');
      LOAD DATA INPATH 'swift://data.prod/raw/sales.csv' INTO TABLE loaded;
      INSERT INTO loaded VALUES (-1, 5, 'at');
      SELECT count(*), sum(hash(id, amount, country)) FROM loaded;
      """;

  @Test
  void externalAndManagedTablesHoldWhatTheyDoOnALocalDisk() throws Exception {
    // With its transformer, the metastore makes every table external that is not transactional.
    String report =
        compare(
            PAGE.snippet("Tables", "sql") + MORE,
            Map.of("metastore.metadata.transformer.class", " "));

    assertThat(report).contains("de\t100000\t", "ROOT/managed/renamed/country=at/");
  }

  @Test
  void soDoTransactionalTables() throws Exception {
    String heading = "Transactional tables";
    String script =
        PAGE.snippet("Tables", "sql") + PAGE.snippet(heading, "sql") + MORE_TRANSACTIONS;

    String report = compare(script, PAGE.xml(heading));

    assertThat(report)
        .contains("ROOT/managed/ledger/country=de/delete_delta_", "ROOT/managed/loaded/delta_");
  }

  /** Returns the rows that the script selected, and the files that it left. */
  private static String compare(String script, Map<String, String> settings) throws Exception {
    try (Comparison both = new Comparison("hive")) {

      both.addScript("page", script);
      Jvm.run(Hive.of(both, settings));

      both.assertSameResults("page");
      both.container.assertNoWorkFilesRemain();
      return both.onSwift("page");
    }
  }
}
