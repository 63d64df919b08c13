package dev.swiftlet.it.etl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.etl.durable.Journal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScriptTest {
  @TempDir Path scratch;

  /** Runs a statement, and again as if a kill had come just before it was recorded as done. */
  private static void twice(String statement, String between) throws IOException {
    Journal journal = Bench.newJournal();
    Bench.sql(statement, journal);
    journal.part("0").remove("done");
    journal.part("0").remove("moved");
    Bench.sql(between);
    Bench.sql(statement, journal);
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEXTFILE", "PARQUET"})
  void aStatementThatWasCutShortHasTheEffectOfOne(String format) throws IOException {
    String table = "once_" + format;
    twice("CREATE TABLE " + table + " (n INT) PARTITIONED BY (p INT) STORED AS " + format, "");
    twice(
        "INSERT INTO " + table + " PARTITION (p) VALUES (1, 1), (2, 2)",
        "INSERT INTO " + table + " VALUES (7, 1)");
    twice("CREATE TABLE copy_" + table + " STORED AS " + format + " AS SELECT * FROM " + table, "");
    assertThat(Bench.sql("SELECT * FROM copy_" + table + " ORDER BY n"))
        .containsExactly("1|1", "2|2", "7|1");
    twice("DROP TABLE copy_" + table, "");
  }

  @Test
  void loadDataLoadsEachFileOnce() throws IOException {
    Files.writeString(scratch.resolve("a.txt"), "1\n");
    Bench.sql("CREATE TABLE loaded (n INT) PARTITIONED BY (year INT, month INT)");
    twice(
        "LOAD DATA LOCAL INPATH '"
            + scratch
            + "' INTO TABLE loaded PARTITION (year=2024, month=01)",
        "");
    twice(
        "LOAD DATA INPATH '"
            + scratch
            + "/*.txt' INTO TABLE loaded PARTITION (month=1, YEAR='2024')",
        "");
    assertThat(Bench.sql("SELECT * FROM loaded")).containsExactly("1|2024|1", "1|2024|1");
    assertThatThrownBy(() ->
            Bench.sql(
                "\nLOAD DATA INPATH '"
                    + scratch
                    + "' OVERWRITE INTO TABLE loaded PARTITION (year=2024, month=1)"))
        .hasMessageContainingAll("test.q:2", "holds no files");
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEXTFILE", "PARQUET"})
  void overwriteMayReadItsTargetAndKeepsOtherPartitions(String format) throws IOException {
    String script =
        """
        CREATE TABLE self (n INT) PARTITIONED BY (p INT) STORED AS FORMAT;
        INSERT INTO self VALUES (1, 1), (2, 2);
        WITH old AS (SELECT * FROM self WHERE p = 1) INSERT OVERWRITE TABLE self PARTITION (p) SELECT n + 10, p FROM old;
        SELECT * FROM self ORDER BY p;
        DROP TABLE self;
        """;
    assertThat(Bench.sql(script.replace("FORMAT", format))).containsExactly("11|1", "2|2");
  }

  @Test
  void aFailedScriptGoesOnFromItsFailedStatement() throws IOException {
    String start =
        "CREATE DATABASE resumed; USE resumed;\nCREATE TABLE t (n INT); INSERT INTO t VALUES (1);\n";
    Journal journal = Bench.newJournal();
    assertThatThrownBy(() -> Bench.sql(start + "SELECT m FROM t", journal))
        .hasMessageStartingWith("test.q:3: [UNRESOLVED_COLUMN");
    assertThatThrownBy(() -> Bench.sql(start.replace("(1)", "(2)") + "SELECT n FROM t", journal))
        .hasMessageContaining("test.q:2: this statement has changed");
    assertThat(Bench.sql(start + "SELECT n FROM t", journal).results().get(0).head())
        .containsExactly(List.of("1"));
  }

  @Test
  void resultsAreSavedAsCsvWithHivesMeaning() throws IOException {
    String script =
        """
        set hivevar:word=a,"b"; SET mapred.reduce.tasks=-1; set hiveconf:n=2; -- isn't SQL
        SELECT '${word}' AS `x,y`, '' AS e, CAST('z' AS INT) AS n, 1 / 0 AS d, -${hiveconf:n} AS neg, '=1+1' AS f, ';' AS g
        """;
    assertThat(Path.of(Bench.sql(script, Bench.newJournal()).results().get(0).csv()))
        .hasContent("\"x,y\",e,n,d,neg,f,g\n\"a,\"\"b\"\"\",\"\",,,-2,'=1+1,;\n");
  }
}
