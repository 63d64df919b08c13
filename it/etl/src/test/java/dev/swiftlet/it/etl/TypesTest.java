package dev.swiftlet.it.etl;

import static dev.swiftlet.it.etl.Server.MARIADB;
import static dev.swiftlet.it.etl.Server.POSTGRESQL;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Import followed by export must give back the very same table. */
class TypesTest {
  @TempDir Path scratch;

  @BeforeAll
  static void createTables() throws Exception {
    MARIADB.execute(
        """
        CREATE TABLE types (id INT PRIMARY KEY, d DECIMAL(38,10), wide DECIMAL(65,30), u BIGINT UNSIGNED, ui INT UNSIGNED,
          ut TINYINT UNSIGNED, flag TINYINT(1), bit1 BIT(1), bits BIT(64), f FLOAT, dbl DOUBLE, day DATE, dt DATETIME, micro DATETIME(6),
          ts TIMESTAMP(3) NULL, t TIME(6), y YEAR, b LONGBLOB, s TEXT, j JSON, e ENUM('a','b'), `odd name` VARCHAR(9));
        INSERT INTO types VALUES
          (1, 9999999999999999999999999999.9999999999, 1e-30, 18446744073709551615, 4294967295, 255, 1, 1, 18446744073709551615,
           1.5, 0.1e0 + 0.2e0, '1582-10-10', '2021-03-14 02:30:00', '9999-12-31 23:59:59.999999', '2021-11-07 01:30:00.120',
           '-838:59:58.5', 2024, x'00ff0a2c5c', 'a,b\\n"c"\\\\ 🎁\\r', '{"k": [1, 2]}', 'b', 'x'),
          (2, -0.0000000001, 0, 0, 0, 0, 0, 0, 0, 0, -1e300, '1000-01-01', '1970-01-01', '2000-01-01', '2000-01-01', '00:00', 1901, '', '', '""', 'a', ' ');
        INSERT INTO types (id) VALUES (3);
        CREATE TABLE zeros (id INT PRIMARY KEY, day DATE NOT NULL, dt DATETIME, level TINYINT(1));
        INSERT INTO zeros VALUES (1, '0000-00-00', '0000-00-00 00:00:00', 7), (2, '2020-02-00', '2020-00-01 10:00:00', 0), (3, '2024-01-01', NULL, 1);
        """);
    POSTGRESQL.execute(
        """
        CREATE TABLE types (id serial PRIMARY KEY, d numeric(38,10), free numeric, big bigint, flag boolean, bits bit(3), f real,
          dbl float8, day date, dt timestamp(0), tz timestamptz, t time, span interval, b bytea, s text, j jsonb, u uuid, list int[], m money, "Odd Name" char(3));
        INSERT INTO types VALUES
          (1, 9999999999999999999999999999.9999999999, 'NaN', -9223372036854775808, true, '101', 1.2345678, 'Infinity', '1582-10-10', '2021-03-14 02:30:00',
           '2021-11-07 01:30:00.000001-05', '23:59:59.25', '1 mon 2 days', '\\x00ff0a2c5c', E'a,b\\n"c"\\\\ 🎁\\r', '{"k": [1, 2]}', gen_random_uuid(), '{1,NULL}', 1234.5, 'x'),
          (2, 0, 1e-40, 0, false, '000', 0, 1e-300, '0001-01-01', '1970-01-01', 'infinity', '00:00', '0', '', '', '""', gen_random_uuid(), '{}', 0, '');
        INSERT INTO types (id) VALUES (3);
        """);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      value = {
        "MARIADB||--escaped-by \\\\",
        "MARIADB||--mysql-delimiters",
        "MARIADB|-z|--enclosed-by \" --escaped-by \\\\ --null-string \\\\N",
        "MARIADB|--as-parquetfile|",
        "MARIADB|--as-avrodatafile -z|",
        "MARIADB|-Dsqoop.avro.logical_types.decimal.enable=true --as-parquetfile|",
        "MARIADB|-Dsqoop.avro.logical_types.decimal.enable=true --as-avrodatafile|",
        "POSTGRESQL||--escaped-by \\\\",
        "POSTGRESQL|--as-parquetfile|",
        "POSTGRESQL|--as-avrodatafile|"
      })
  void everyTypeSurvives(Server server, String format, String delimiters) throws Exception {
    String text = requireNonNullElse(delimiters, "");
    Bench.sqoop(
        server.sqoop(
            "import",
            "--table types " + requireNonNullElse(format, "") + " " + text,
            "--target-dir",
            scratch.resolve("out")));
    assertExportEquals(server, "types", text, scratch.resolve("out"));
  }

  @Test
  void textIsWrittenAsTheServerSpellsIt() throws Exception {
    Bench.sqoop(
        MARIADB.sqoop(
            "import",
            "--table types -m 1 --columns u,flag,dt,ts,t,b,d --target-dir",
            scratch.resolve("my")));
    assertThat(Bench.lines(scratch.resolve("my")))
        .containsExactly(
            "18446744073709551615,true,2021-03-14 02:30:00.0,2021-11-07 01:30:00.12,-838:59:58.5,00 ff 0a 2c 5c,9999999999999999999999999999.9999999999",
            "0,false,1970-01-01 00:00:00.0,2000-01-01 00:00:00.0,00:00:00,,-0.0000000001",
            "null,null,null,null,null,null,null");
    Bench.sqoop(
        POSTGRESQL.sqoop(
            "import",
            "--table types -m 1 --columns tz --where id=1 --target-dir",
            scratch.resolve("pg")));
    assertThat(Bench.lines(scratch.resolve("pg"))).containsExactly("2021-11-07 06:30:00.000001");
  }

  @Test
  void zeroDatesAndWideBooleansSurviveOrStopTheImport() throws Exception {
    Path out = scratch.resolve("out");
    assertThatThrownBy(
            () -> Bench.sqoop(MARIADB.sqoop("import", "--table zeros --target-dir", out)))
        .hasMessageContaining("--map-column-java level=Integer");
    String flags = "--table zeros --split-by day --map-column-java level=Integer";
    assertThatThrownBy(() ->
            Bench.sqoop(MARIADB.sqoop("import", flags + " --as-parquetfile --target-dir", out)))
        .hasMessageContaining("--map-column-java day=String");
    assertThat(Bench.sqoop(MARIADB.sqoop("import", flags + " --target-dir", out)).rows())
        .isEqualTo(3);
    assertExportEquals(MARIADB, "zeros", "", out);

    List<String> asNull =
        MARIADB.sqoop(
            "import",
            "--table zeros --columns day,dt --where id=1 --delete-target-dir --target-dir",
            out);
    asNull.set(
        2,
        MARIADB.url()
            + "?zeroDateTimeBehavior=convertToNull&useSSL=false&serverTimezone=Asia/Tokyo&characterEncoding=utf8");
    Bench.sqoop(asNull);
    assertThat(Bench.lines(out)).containsExactly("null,null");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--escaped-by \\\\ --hive-table types_text",
        "--as-parquetfile --hive-table types_parquet"
      })
  void hiveSeesEveryValue(String flags) throws Exception {
    Bench.sqoop(MARIADB.sqoop("import", "--table types --hive-import " + flags));
    assertThat(
            Bench.sql(
                "SELECT d, u, ut, flag, micro, b, s, s IS NULL, odd_name FROM "
                    + flags.replaceFirst(".* ", "")
                    + " ORDER BY id"))
        .containsExactly(
            "9999999999999999999999999999.9999999999|18446744073709551615|255|true|9999-12-31 23:59:59.999999|00FF0A2C5C|a,b\n\"c\"\\ 🎁\r|false|x",
            "-0.0000000001|0|0|false|2000-01-01 00:00:00.0|||false| ",
            "null|null|null|null|null|null|null|true|null");
  }

  @ParameterizedTest
  @ValueSource(strings = {"parquet", "avro"})
  void sparkReadsTheFiles(String format) throws Exception {
    Path out = scratch.resolve("out");
    Bench.sqoop(
        MARIADB.sqoop(
            "import",
            "--table types " + (format.equals("avro") ? "--as-avrodatafile" : "--as-parquetfile"),
            "--target-dir",
            out));
    assertThat(Bench.sql("SELECT u, dt, day, b FROM " + format + ".`" + out + "` WHERE id = 1"))
        .containsExactly("18446744073709551615|2021-03-14 02:30:00|1582-10-10 00:00:00|00FF0A2C5C");
  }

  private static void assertExportEquals(Server server, String table, String flags, Path directory)
      throws Exception {
    server.execute(
        "DROP TABLE IF EXISTS copy; CREATE TABLE copy "
            + (server == MARIADB ? "LIKE " + table : "(LIKE " + table + ")"));
    Bench.sqoop(server.sqoop("export", "--table copy " + flags, "--export-dir", directory));
    String dump =
        server == MARIADB
            ? "CHECKSUM TABLE %s EXTENDED"
            : "SELECT '', row::text FROM %s row ORDER BY id";
    assertThat(server.rows("SELECT * FROM copy ORDER BY id"))
        .hasSize(3)
        .isEqualTo(server.rows("SELECT * FROM " + table + " ORDER BY id"));
    assertThat(server.rows(dump.formatted("copy")))
        .isEqualTo(
            server.rows(dump.formatted(table)).stream()
                .map(row -> row.replace("shop." + table, "shop.copy"))
                .toList());
  }
}
