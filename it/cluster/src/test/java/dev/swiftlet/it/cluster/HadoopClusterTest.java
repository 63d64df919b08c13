package dev.swiftlet.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.cluster.util.Folders;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.it.Command;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class HadoopClusterTest extends ClusterTest {
  private static final int ROWS = 3_000_000;

  private Command example(String words) throws Exception {
    return user.run("cluster run c -- jar examples " + words);
  }

  /** Returns the checksum of the rows. */
  private String generate() throws Exception {
    Command teragen =
        example("teragen -Dmapreduce.job.maps=2 -Ddfs.blocksize=16m " + ROWS + " /rows");
    teragen.succeeded();
    Matcher checksum = Pattern.compile("CHECKSUM=(\\d+)").matcher(teragen.err());
    assertThat(checksum.find()).isTrue();
    return Long.toHexString(Long.parseLong(checksum.group(1)));
  }

  private User.Running beginSort(String options) throws Exception {
    return user.start(
        "cluster run c -- jar examples terasort -Dmapreduce.job.reduces=4"
            + options
            + " /rows /sorted");
  }

  private void assertSorted(String checksum) throws Exception {
    Path report = user.dir.resolve("report");
    example("teravalidate /sorted " + report.toUri()).succeeded();
    assertThat(report.resolve("part-r-00000")).hasContent("checksum\t" + checksum);
  }

  @Test
  void scalingDuringATeraSortKeepsItValid() throws Exception {
    user.run("cluster create c --workers 1").succeeded();
    String checksum = generate();

    User.Running sort = beginSort(" -Dmapreduce.terasort.output.replication=1");
    sort.awaitSaying("map 0%");
    assertThat(user.json("cluster scale c --workers 3").get("workers").asInt()).isEqualTo(3);
    Path containers = user.home.resolve("clusters/c/nodes/worker-3/logs/containers");
    User.await(
        "a task on the third worker",
        () -> !Folders.list(containers).isEmpty() || !sort.process().isAlive());
    assertThat(sort.process().isAlive()).as("still sorting").isTrue();
    assertThat(user.json("cluster scale c --workers 2").get("workers").asInt()).isEqualTo(2);
    sort.succeeds();

    assertThat(sort.said()).doesNotContain("FAILED");
    assertThat(user.processes("c/nodes/worker-3")).isEmpty();
    // Fewer workers than copies, and the sorted rows have only one.
    assertThat(user.json("cluster scale c --workers 1").get("state").asText()).isEqualTo("ready");
    assertSorted(checksum);
  }

  @Test
  void aStorageWorkerLeavesWithoutBreakingWritesToIt() throws Exception {
    String template = user.write("t.yaml", "node-groups:\n  disks: {count: 2}\n");
    user.run("cluster create c --template " + template).succeeded();
    String hdfs = user.json("cluster status c").at("/details/hdfs").asText();
    // No job runs, so only the open files keep the worker. With one copy each, some lie on it.
    Path node = user.home.resolve("clusters/c/nodes/master/node");
    List<Process> writers = new ArrayList<>();
    Path leaving = user.home.resolve("clusters/c/nodes/disks-2/logs/datanode.log");
    while (!Files.readString(leaving).contains("Receiving BP-")) {
      int received = receivedBlocks();
      Process writer =
          new ProcessBuilder(
                  node.toString(),
                  "hadoop",
                  "org.apache.hadoop.fs.FsShell",
                  "-Ddfs.replication=1",
                  "-put",
                  "-",
                  hdfs + "/f" + writers.size())
              .redirectErrorStream(true)
              .start();
      writers.add(writer);
      writer.getOutputStream().write(new byte[1 << 20]);
      User.await("the write", () -> receivedBlocks() > received);
    }

    User.Running scale = user.start("cluster scale c --workers 1");
    scale.awaitSaying("Waiting for HDFS");
    assertThat(scale.process().waitFor(10, TimeUnit.SECONDS)).as("removed in mid-write").isFalse();
    for (Process writer : writers) {
      writer.getOutputStream().close();
      assertThat(writer.waitFor()).isZero();
    }
    scale.succeeds();

    Command all =
        Command.run(
            new ProcessBuilder(
                node.toString(), "hadoop", "org.apache.hadoop.fs.FsShell", "-cat", "/f*"),
            User.LIMIT);
    assertThat(all.succeeded().length()).isEqualTo(writers.size() << 20);
  }

  private int receivedBlocks() throws IOException {
    int blocks = 0;
    for (String worker : List.of("disks-1", "disks-2")) {
      Path log = user.home.resolve("clusters/c/nodes/" + worker + "/logs/datanode.log");
      blocks +=
          (int)
              Files.readString(log).lines().filter(line -> line.contains("Receiving BP-")).count();
    }
    return blocks;
  }

  @Test
  void killingTheWorkerWithTheApplicationMasterFailsNoJob() throws Exception {
    user.run("cluster create c --workers 3").succeeded();
    String checksum = generate();

    User.Running sort = beginSort("");
    sort.awaitSaying("map [1-9]\\d%");
    String victim =
        user.processes("c").stream()
            .map(process -> process.info().commandLine().orElse(""))
            .filter(line ->
                line.contains("container_") && line.contains("_0002/") && line.contains("_000001"))
            .map(line -> line.replaceFirst("(?s).*?/nodes/(worker-\\d).*", "$1"))
            .findAny()
            .orElseThrow();
    user.processes("c/nodes/" + victim).forEach(ProcessHandle::destroyForcibly);
    sort.succeeds();

    assertSorted(checksum);
    assertThat(user.json("cluster status c").get("state").asText()).isEqualTo("degraded");
    JsonNode healed = user.json("cluster scale c --workers 3");
    assertThat(healed.get("state").asText()).isEqualTo("ready");
    assertThat(healed.findValuesAsText("name")).contains("worker-4").doesNotContain(victim);
  }

  @Test
  void ctrlCEndsTheJobAndTheClusterGoesOnToRunSpark() throws Exception {
    String template =
        user.write(
            "t.yaml", "node-groups:\n  core: {count: 1}\n  task: {count: 1, storage: false}\n");
    JsonNode created = user.json("cluster create c --template " + template);
    assertThat(created.at("/nodes/2/daemons")).hasToString("{\"nodemanager\":\"up\"}");

    User.Running endless = user.start("cluster run c -- jar examples pi 1 1000000000000");
    endless.awaitSaying("map 0%");
    endless.pressCtrlC();
    assertThat(endless.exit()).isEqualTo(130);
    URI applications = URI.create(created.at("/details/yarn").asText() + "/ws/v1/cluster/apps");
    assertThat(Json.MAPPER.readTree(applications.toURL()).at("/apps/app/0/finalStatus").asText())
        .isEqualTo("KILLED");

    String container = containerWithText();
    user.run("cluster run c -- spark " + sparkJar() + " " + inAndOut(container)).succeeded();
    assertThat(output(container)).isEqualTo(COUNTS);
  }
}
