package dev.swiftlet.it.etl;

import static dev.swiftlet.it.etl.Server.MARIADB;
import static dev.swiftlet.it.etl.Server.POSTGRESQL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.etl.durable.Journal;
import dev.swiftlet.etl.jdbc.Database;
import dev.swiftlet.etl.state.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest {
  @TempDir Path scratch;
  private Path out;

  @BeforeAll
  static void createTables() throws Exception {
    MARIADB.execute(
        """
        CREATE TABLE people (id INT PRIMARY KEY, n BIGINT UNSIGNED, price DECIMAL(6,3), born DATETIME, name VARCHAR(20));
        INSERT INTO people SELECT seq, if(seq % 9, ~seq, NULL), if(seq % 7, seq / 333 - 1, NULL),
          if(seq % 5, '2020-01-01' + INTERVAL seq HOUR, NULL), if(seq % 3, concat(elt(1 + seq % 2, 'é', 'E'), seq), NULL) FROM seq_1_to_1000;
        """);
    POSTGRESQL.execute(
        """
        CREATE SCHEMA other; CREATE TABLE other.extra (id int PRIMARY KEY); INSERT INTO other.extra VALUES (1), (2);
        CREATE TABLE people AS SELECT i AS id, nullif(i % 9, 0) AS n, nullif(i % 7, 0) / 3.0 AS price,
          timestamptz '2020-01-01' + nullif(i % 50, 0) * interval '1 day' AS born, 'x' || nullif(i % 30, 0) AS name FROM generate_series(1, 1000) i;
        """);
  }

  @BeforeEach
  void name() {
    out = scratch.resolve("out");
  }

  private Outcome load(String flags, Object... rest) throws Exception {
    return Bench.sqoop(MARIADB.sqoop("import", "--target-dir " + out + " " + flags, rest));
  }

  @Test
  void aHostThatIsNotPlainlyLocalNeedsTlsUnlessTheUrlSaysOtherwise() throws Exception {
    String url = MARIADB.url().replace("127.0.0.1", "[::ffff:127.0.0.1]");
    assertThatThrownBy(() -> new Database(url, "etl", Server.PASSWORD, null).connect())
        .hasMessageContaining("sslMode=disable");
    new Database(url + "?useSSL=false", "etl", Server.PASSWORD, null).connect().close();
    Database insisting = new Database(MARIADB.url() + "?useSSL=true", "etl", Server.PASSWORD, null);
    assertThatThrownBy(insisting::connect).hasMessageContaining("ssl not enabled");
  }

  @ParameterizedTest
  @ValueSource(strings = {"id", "n", "price", "born", "name"})
  void eachRowIsImportedOnceWhateverItIsSplitBy(String column) throws Exception {
    for (Server server : Server.values()) {
      Bench.sqoop(
          server.sqoop(
              "import",
              "--table people --columns id --m 7 --delete-target-dir --split-by " + column,
              "--target-dir",
              out));
      assertThat(Bench.lines(out)).hasSize(1000).doesNotHaveDuplicates();
      assertThat(Bench.files(out).values().stream().filter(text -> !text.isEmpty()))
          .hasSizeGreaterThan(1);
    }
  }

  @Test
  void queriesFiltersAndBoundariesChooseTheRows() throws Exception {
    load(
        "--split-by p.id --query",
        "SELECT p.id, q.id * 2 AS twice FROM people p JOIN people q ON q.id = p.id WHERE p.id < 4 AND $CONDITIONS");
    assertThat(Bench.lines(out)).containsExactly("1,2", "2,4", "3,6");
    load("--delete-target-dir --table people --columns id --where", "id < 3 OR id > 998");
    assertThat(Bench.lines(out)).containsExactly("1", "2", "999", "1000");
    load("--delete-target-dir --table people --columns id --boundary-query", "SELECT 10, 12");
    assertThat(Bench.lines(out)).containsExactly("10", "11", "12");
    Bench.sqoop(
        POSTGRESQL.sqoop(
            "import", "--table extra --warehouse-dir", scratch, "--", "--schema", "other"));
    assertThat(Bench.lines(scratch.resolve("extra"))).containsExactly("1", "2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "a,b|--escaped-by",
        "a\\nb|--hive-drop-import-delims",
        "a\\rb|--hive-drop-import-delims",
        "null|--null-string"
      })
  void aValueThatTextWouldCorruptStopsTheImportAndKeepsTheOldData(String value, String fix)
      throws Exception {
    load("--table people --columns id");
    Map<String, String> before = Bench.files(out);
    assertThatThrownBy(() ->
            load(
                "--delete-target-dir --split-by id --query",
                "SELECT id, if(id = 900, '"
                    + value
                    + "', 'fine') AS remark FROM people WHERE $CONDITIONS"))
        .hasMessageContainingAll("Column remark", fix, "Nothing was published");
    assertThat(Bench.files(out)).isEqualTo(before);
    assertThat(scratch.toFile().list()).containsExactly("out");
  }

  @Test
  void anExistingDirectoryIsRefusedOrAppendedTo() throws Exception {
    load("--table people -m 2");
    assertThatThrownBy(() -> load("--table people"))
        .hasMessageContaining("already exists. Add --delete-target-dir or --append");
    Journal journal = Bench.newJournal();
    List<String> append = MARIADB.sqoop("import", "--table people -m 2 --append --target-dir", out);
    Bench.sqoop(append, journal);
    journal.remove("moved");
    Bench.sqoop(append, journal);
    assertThat(Bench.files(out))
        .containsOnlyKeys("part-m-00000", "part-m-00001", "part-m-00002", "part-m-00003");
    assertThat(Bench.lines(out)).hasSize(2000);
  }

  @Test
  void incrementalAppendTakesOnlyNewRows() throws Exception {
    String flags =
        "--table people --columns id --incremental append --check-column id --last-value";
    assertThat(load(flags, 997).data()).containsEntry("last-value", "1000");
    assertThat(load(flags, 1000).data())
        .containsEntry("last-value", "1000")
        .containsEntry("rows", "0");
    assertThat(Bench.lines(out)).containsExactly("998", "999", "1000");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--as-textfile", "--as-parquetfile"})
  void lastModifiedMergesOnTheKey(String format) throws Exception {
    MARIADB.execute(
        "CREATE OR REPLACE TABLE stock (id INT PRIMARY KEY, n INT, changed DATETIME); CREATE OR REPLACE TABLE merged LIKE stock;"
            + "INSERT INTO stock VALUES (1, 1, '2020-01-01'), (2, 2, '2020-01-01')");
    String flags =
        format + " --table stock --incremental lastmodified --check-column changed --merge-key id";
    load(flags);
    MARIADB.execute("REPLACE INTO stock VALUES (2, 20, '2020-02-01'), (3, 3, '2020-02-01')");
    assertThat(load(flags, "--last-value", "2020-01-15 00:00:00").rows()).isEqualTo(2);
    Bench.sqoop(MARIADB.sqoop("export", "--table merged --export-dir", out));
    assertThat(MARIADB.rows("SELECT * FROM merged"))
        .hasSize(3)
        .isEqualTo(MARIADB.rows("SELECT * FROM stock"));
  }

  @Test
  void hiveImportFillsPartitionsInTheFormatOfTheTable() throws Exception {
    Bench.sql(
        "CREATE DATABASE crm; CREATE TABLE crm.people (id INT, name STRING) PARTITIONED BY (day STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY '|'");
    String flags =
        "--table people --columns id,name --hive-import --hive-database crm --hive-partition-key day --hive-partition-value";
    Bench.sqoop(MARIADB.sqoop("import", flags, "a'/b"));
    Bench.sqoop(MARIADB.sqoop("import", flags, "a'/b"));
    Bench.sqoop(MARIADB.sqoop("import", flags, "c"));
    Bench.sqoop(MARIADB.sqoop("import", flags, "c", "--hive-overwrite", "--where", "id <= 3"));
    assertThat(
            Bench.sql(
                "SELECT day, count(id), count(name) FROM crm.people GROUP BY day ORDER BY day"))
        .containsExactly("a'/b|2000|1334", "c|3|2");
    assertThatThrownBy(
            () -> Bench.sqoop(MARIADB.sqoop("import", flags.replace("id,name", "name,id"), "d")))
        .hasMessageContaining("has the columns [id, name]");
  }

  @Test
  void evalAndListsWorkWithAPasswordFile() throws Exception {
    Path password = Files.writeString(scratch.resolve("password"), Server.PASSWORD + "\r\n");
    for (Server server : Server.values()) {
      List<String> list =
          List.of(
              "list-tables",
              "--connect",
              server.url(),
              "--username",
              "etl",
              "--password-file",
              password.toString());
      assertThat(Bench.sqoop(list).data().get("names").lines())
          .contains("people")
          .doesNotContain("extra");
      assertThat(
              Bench.sqoop(server.sqoop("eval", "-e", "SELECT count(n) FROM people"))
                  .results()
                  .get(0)
                  .head())
          .containsExactly(List.of("889"));
    }
  }
}
