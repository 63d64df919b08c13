package dev.swiftlet.it.etl;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.it.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The actions that start a JVM or need a server, through the real command. */
class ActionsTest {
  @TempDir Path app;
  private Swiftlet swiftlet;

  @BeforeEach
  void createApp() throws Exception {
    swiftlet = new Swiftlet(app.resolve("home"));
    Files.writeString(
        app.resolve("job.properties"),
        "oozie.wf.application.path=.\nmyPassword=hunter2\ndir=" + app);
    Files.writeString(Files.createDirectory(app.resolve("in")).resolve("words"), "a b\na\n");
    String jar = Files.createDirectory(app.resolve("lib")).resolve("user.jar").toString();
    ToolProvider.findFirst("jar")
        .orElseThrow()
        .run(System.out, System.err, "cf", jar, "-C", "target/test-classes", "dev");
  }

  /** Runs actions one after the other. They are named a0, a1 and so on. */
  private RunState run(List<String> actions, String... options) throws Exception {
    StringBuilder xml =
        new StringBuilder(
            "<workflow-app name='actions' xmlns='uri:oozie:workflow:0.2'><start to='a0'/>");
    for (int i = 0; i < actions.size(); i++) {
      xml.append(
          "<action name='a%d'>%s<ok to='a%d'/><error to='fail'/></action>"
              .formatted(i, actions.get(i), i + 1));
    }
    xml.append(
        "<kill name='fail'><message>failed</message></kill><end name='a%d'/></workflow-app>"
            .formatted(actions.size()));
    Files.writeString(app.resolve("workflow.xml"), xml);
    ProcessBuilder command = swiftlet.builder("etl", "run", app.resolve("job.properties"));
    command.command().addAll(List.of(options));
    Command.run(command, Swiftlet.LIMIT).succeeded();
    return swiftlet.store().list().get(0);
  }

  private static String settings(String... pairs) {
    return Arrays.stream(pairs)
        .map(pair ->
            "<property><name>%s</name><value>%s</value></property>"
                .formatted((Object[]) pair.split("=", 2)))
        .collect(joining("", "<configuration>", "</configuration>"));
  }

  @Test
  void javaMapReduceDistCpAndEmail() throws Exception {
    ServerSetup smtp = new ServerSetup(Server.freePort(), "127.0.0.1", "smtp");
    smtp.setServerStartupTimeout(Swiftlet.LIMIT.toMillis());
    GreenMail mail = new GreenMail(smtp);
    mail.start();
    try {
      run(
          List.of(
              "<java>"
                  + settings("colour=green", "my.password=${myPassword}")
                  + "<main-class>"
                  + UserCode.JavaMain.class.getName()
                  + "</main-class><java-opts>-Xmx200m -Dflavour=mint</java-opts><arg>two \"words\" #</arg><arg>${myPassword}</arg><capture-output/></java>",
              "<map-reduce><prepare><delete path='${dir}/counts'/></prepare>"
                  + settings(
                      "mapred.mapper.class=org.apache.hadoop.mapred.lib.TokenCountMapper",
                          "mapred.reducer.class=org.apache.hadoop.mapred.lib.LongSumReducer",
                      "mapred.output.key.class=org.apache.hadoop.io.Text",
                          "mapred.output.value.class=org.apache.hadoop.io.LongWritable",
                      "mapred.input.dir=${dir}/in", "mapred.output.dir=${dir}/counts")
                  + "</map-reduce>",
              "<distcp><arg>${dir}/counts</arg><arg>${dir}/backup</arg></distcp>",
              "<email><to>a@example.org, b@example.org</to><subject>${hadoop:counters('a1')[RECORDS][MAP_OUT]} words\nBcc: c@example.org</subject>"
                  + "<body>${wf:actionData('a0')['seen']}</body><attachment>${dir}/backup/part-00000</attachment></email>"),
          "-Doozie.email.smtp.host=127.0.0.1",
          "-Doozie.email.smtp.port=" + mail.getSmtp().getPort());
      assertThat(Bench.lines(app.resolve("backup"))).containsExactly("a\t2", "b\t1");
      assertThat(mail.getReceivedMessages()).hasSize(2);
      assertThat(mail.getReceivedMessages()[0].getSubject()).startsWith("3 words");
      assertThat(mail.getReceivedMessages()[0].getInputStream())
          .asString(UTF_8)
          .contains("two \"words\" #|mint|green|true|false", "part-00000");
    } finally {
      mail.stop();
    }
  }

  @Test
  @Tag("slow")
  void sparkSharesTheWarehouseWithHive2AndStreamingRuns() throws Exception {
    RunState run =
        run(
            List.of(
                "<hive><query>CREATE TABLE numbers AS SELECT 1 AS n</query></hive>",
                "<spark><master>yarn-cluster</master><name>add</name><class>"
                    + UserCode.SparkMain.class.getName()
                    + "</class><jar>user.jar</jar><spark-opts>--conf spark.sql.shuffle.partitions=1</spark-opts><arg>10</arg></spark>",
                "<hive2><jdbc-url>jdbc:hive2://gone.invalid:10000/default</jdbc-url><password>${myPassword}</password>"
                    + "<query>SELECT sum(n) FROM numbers</query></hive2>",
                "<map-reduce><streaming><mapper>tr a-z A-Z</mapper><reducer>cut -c1</reducer></streaming>"
                    + settings("mapred.input.dir=${dir}/in", "mapred.output.dir=${dir}/upper")
                    + "</map-reduce>"));
    assertThat(run.nodes().get(3).outcome().results().get(0).head()).containsExactly(List.of("12"));
    assertThat(Bench.lines(app.resolve("upper"))).containsExactly("A\t", "A\t");
  }

  @Test
  void rerunEndsTheProgramThatAKillLeftBehind() throws Exception {
    Files.writeString(
        app.resolve("wait.sh"),
        "trap '' PIPE; test -e $1/pid && exit; echo $$ >$1/pid; while sleep 1; do echo waiting || :; done");
    Files.writeString(
        app.resolve("workflow.xml"),
        "<workflow-app name='w'><start to='a'/><action name='a'><shell><exec>wait.sh</exec><argument>${dir}</argument></shell>"
            + "<ok to='end'/><error to='end'/></action><end name='end'/></workflow-app>");
    Process first =
        swiftlet
            .builder("etl", "run", app.resolve("job.properties"))
            .redirectErrorStream(true)
            .start();
    Swiftlet.await(first, "a: waiting");
    ProcessHandle orphan =
        ProcessHandle.of(Long.parseLong(Files.readString(app.resolve("pid")).strip()))
            .orElseThrow();
    try {
      String id = swiftlet.store().list().get(0).id();
      assertThat(swiftlet.run("etl", "rerun", id).err()).contains("is still running");
      first.destroyForcibly().waitFor();
      assertThat(swiftlet.run("etl", "status").succeeded()).contains(id, "INTERRUPTED");
      assertThat(orphan.info().command()).isPresent();
      assertThat(swiftlet.run("etl", "rerun", id).succeeded()).contains("SUCCEEDED");
      assertThat(orphan.info().command()).isEmpty();
    } finally {
      first.destroyForcibly();
      orphan.destroyForcibly();
    }
  }
}
