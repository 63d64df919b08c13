package dev.swiftlet.it.etl;

import static dev.swiftlet.it.etl.Server.MARIADB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kills a job whose every action would double its rows if it were simply repeated. */
@Tag("slow")
class KillTest {
  private static final String SQOOP =
      "<sqoop><command>%s --connect ${url} --username etl --password ${dbPassword} %s</command></sqoop>";
  private static final String ANSWER =
      "SELECT 'events', count(*), sum(id) FROM events UNION ALL SELECT 'direct', count(*), sum(id) FROM direct ORDER BY 1";

  @TempDir Path app;

  private static final List<String> KILLS =
      List.of(
          "swift:landing/_swiftlet-",
          "journal:append/publication.json",
          "journal:append/moved.json",
          "log:move: started",
          "journal:move/.*/moves.json",
          "journal:direct/staged.json",
          "journal:direct/cleared.json",
          "journal:load/1/cleared.json",
          "swift:events/.hive-staging",
          "swift:events/p=0/part-",
          "journal:load/4/copy.json",
          "journal:load/4/begun.json+swift:events/.hive-staging",
          "swift:totals/_swiftlet-job-",
          "swift:totals/part-",
          "log:export: started",
          "journal:export/committing.json");

  @Test
  void aKillAtEachActionAndARerunGiveTheSameTables() throws Exception {
    MARIADB.execute(
        "CREATE TABLE events (id INT PRIMARY KEY, note TEXT); INSERT INTO events SELECT seq, md5(seq) FROM seq_1_to_200000;"
            + "CREATE TABLE event_totals (p INT, n BIGINT);"
            + "CREATE TRIGGER slowly BEFORE INSERT ON event_totals FOR EACH ROW SET @slept = SLEEP(0.5)");
    String container = Lab.newContainer();
    Path job = writeJob(container);
    Swiftlet swiftlet = new Swiftlet(app.resolve("home"));
    Killer killer = new Killer(swiftlet, container, app.resolve("output"));
    List<String> interrupted = killer.killAt(KILLS, swiftlet.builder("etl", "run", job));
    assertThat(interrupted).contains("append", "move", "direct", "load", "export");

    Command.run(killer.rerun(), Swiftlet.LIMIT).succeeded();
    swiftlet.run("sql", "--job", job, "--output", app, "-e", ANSWER).succeeded();
    assertThat(Files.readAllLines(app.resolve("result-1.csv")))
        .endsWith("direct,200000,20000100000", "events,200000,20000300000");
    assertThat(MARIADB.rows("SELECT * FROM event_totals ORDER BY p"))
        .containsExactly("0|50000", "1|50000", "2|50000", "3|50000");
    assertThat(Bench.objects(container)).doesNotContain("swiftlet-", "staging", "resumed-");
  }

  private Path writeJob(String container) throws Exception {
    Map<String, String> actions = new LinkedHashMap<>();
    actions.put(
        "append",
        SQOOP.formatted("import", "--table events --append --target-dir /landing/events"));
    actions.put(
        "move", "<fs><delete path='/ready'/><move source='/landing/events' target='/ready'/></fs>");
    actions.put(
        "direct", SQOOP.formatted("import", "--table events --hive-import --hive-table direct"));
    actions.put(
        "load",
        """
        <hive><query>
        CREATE TABLE raw (id INT, note STRING) ROW FORMAT DELIMITED FIELDS TERMINATED BY ',';
        LOAD DATA INPATH '/ready' INTO TABLE raw;
        CREATE TABLE events (id INT) PARTITIONED BY (p INT);
        INSERT INTO events PARTITION (p) SELECT id, id % 4 FROM raw;
        INSERT OVERWRITE TABLE events PARTITION (p) SELECT id + 1, p FROM events;
        CREATE TABLE totals STORED AS PARQUET AS SELECT p, count(*) AS n FROM events GROUP BY p;
        </query></hive>
        """);
    actions.put(
        "export",
        SQOOP.formatted(
            "export", "--table event_totals --export-dir /user/hive/warehouse/totals "));
    List<String> names = Stream.concat(actions.keySet().stream(), Stream.of("end")).toList();
    StringBuilder xml = new StringBuilder("<workflow-app name='kills'><start to='append'/>");
    actions.forEach((name, body) ->
        xml.append(
            "<action name='%s'>%s<ok to='%s'/><error to='fail'/></action>"
                .formatted(name, body, names.get(names.indexOf(name) + 1))));
    Files.writeString(
        app.resolve("workflow.xml"),
        xml + "<kill name='fail'><message>failed</message></kill><end name='end'/></workflow-app>");
    Map<String, String> properties = new TreeMap<>(Lab.settings());
    properties.putAll(
        Map.of(
            "oozie.wf.application.path",
            ".",
            "nameNode",
            "swift://" + container + ".lab",
            "url",
            MARIADB.url(),
            "dbPassword",
            Server.PASSWORD));
    return Files.write(
        app.resolve("job.properties"),
        properties.entrySet().stream().map(Object::toString).toList());
  }
}
