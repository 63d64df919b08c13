package dev.swiftlet.it.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.client.http.Request;
import dev.swiftlet.cluster.util.Folders;
import dev.swiftlet.it.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Heat and Keystone, and the real set-up script in network namespaces. */
@Tag("slow")
class HeatTest extends ClusterTest {
  private static final String TEMPLATE =
      """
      node-groups:
        core: {count: 1, volume-gb: 2, memory-mb: 3072}
      heat:
        image: debian-13
        flavor: m1.medium
        external-network: public
        subnet: 198.18.42.0/24
        ssh-from: 198.18.42.1/32
        timeout-minutes: 10
      """;
  private static final String PREPARED_SPARK =
      "engine: spark\n"
          + TEMPLATE.replace("debian-13", "prepared").replace("volume-gb: 2", "cores: 1");

  private static HeatLab lab;

  @BeforeAll
  static void startLab(@TempDir Path dir) throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "network namespaces need root");
    lab = new HeatLab(dir);
  }

  @AfterAll
  static void stopLab() throws Exception {
    if (lab != null) {
      lab.close();
    }
  }

  @BeforeEach
  void useTheLab() {
    user.environment.putAll(lab.login());
  }

  private String heat(String template) throws IOException {
    return " --provider heat --template " + user.write("heat.yaml", template);
  }

  private void assertNothingIsLeft() throws Exception {
    // Heat lists a stack for a moment after it has deleted it.
    assertThat(lab.heat("stacks").findValuesAsText("stack_status"))
        .allMatch("DELETE_COMPLETE"::equals);
    assertThat(lab.credentials()).isEmpty();
    assertThat(lab.dir.resolve("machines")).isEmptyDirectory();
    user.assertNoClusterIsLeft();
  }

  private static void givenText(String container) throws IOException {
    lab.put(container, "");
    lab.put(container + "/in/text", TEXT);
  }

  private static String counts(String container) throws IOException {
    String part =
        lab.text(
                new Request("GET", container).query("prefix", "out/part-").query("format", "plain"))
            .strip();
    return lab.text(new Request("GET", container + "/" + part));
  }

  @Test
  void aHadoopClusterFormsFromAPlainImageRunsAJobAndScales() throws Exception {
    user.run("cluster create c" + heat(TEMPLATE)).succeeded();
    assertLockedDown();
    givenText("words");
    user.run("cluster run c -- jar examples wordcount " + inAndOut("words")).succeeded();
    assertThat(counts("words")).isEqualTo(COUNTS);

    assertThat(user.json("cluster scale c --workers 2").get("state").asText()).isEqualTo("ready");
    assertThat(lab.servers()).hasSize(3);
    assertThat(user.json("cluster scale c --workers 1").get("state").asText()).isEqualTo("ready");
    assertThat(lab.servers()).hasSize(2);

    user.run("cluster delete c").succeeded();
    assertNothingIsLeft();
  }

  private void assertLockedDown() throws IOException {
    JsonNode credential = lab.credentials().get(0);
    assertThat(credential.get("unrestricted").asBoolean()).isFalse();
    assertThat(Instant.parse(credential.get("expires_at").asText() + "Z"))
        .isBetween(Instant.now().plus(Duration.ofDays(6)), Instant.now().plus(Duration.ofDays(7)));
    assertThat(lab.servers())
        .hasSize(2)
        .allSatisfy(script ->
            assertThat(script)
                .contains(credential.get("id").asText())
                .doesNotContain("\"secret\"", "\"username\""));

    JsonNode stack = lab.heat("stacks").at("/stacks/0");
    String path = "stacks/" + stack.get("stack_name").asText() + "/" + stack.get("id").asText();
    JsonNode template = lab.heat(path + "/template");
    assertThat(template.findValuesAsText("remote_ip_prefix")).containsExactly("198.18.42.1/32");
    assertThat(template.findValues("rules").stream().flatMap(JsonNode::valueStream))
        .allMatch(rule ->
            rule.has("remote_mode")
                || (rule.path("port_range_min").asInt() == 22
                    && rule.path("port_range_max").asInt() == 22));
    assertThat(template + " " + lab.heat(path))
        .doesNotContain("application_credential_secret", "PRIVATE KEY");
  }

  @Test
  void aTransientSparkClusterFromAPreparedImageRunsALocalJar() throws Exception {
    givenText("spark");
    Command job =
        user.run(
            "cluster run --transient"
                + heat(PREPARED_SPARK)
                + " -- spark "
                + sparkJar()
                + " "
                + inAndOut("spark"));
    job.succeeded();

    assertThat(job.err()).doesNotContain("Copying Swiftlet");
    assertThat(counts("spark")).isEqualTo(COUNTS);
    assertThat(user.lastJob().resolve("nodes/core-1/worker.log")).isNotEmptyFile();
    assertNothingIsLeft();
  }

  @Test
  void aWorkflowKeepsItsTablesInSwiftAndItsReportComesHome() throws Exception {
    String job =
        user.workflow("<hive xmlns='uri:oozie:hive-action:0.5'><script>sum.q</script></hive>");
    user.write("app/sum.q", "CREATE TABLE t AS SELECT id FROM range(5); SELECT sum(id) n FROM t;");
    user.run("cluster run --transient" + heat(PREPARED_SPARK) + " -- etl " + job).succeeded();

    Path run = Folders.list(user.home.resolve("etl/runs")).get(0);
    assertThat(run.resolve("results/only-1.csv")).hasContent("n\n10");
    assertThat(run.resolve("report.html")).isNotEmptyFile();
    assertThat(lab.text(new Request("GET", "swiftlet-warehouse"))).contains("/t/part-");
    assertNothingIsLeft();
  }

  @Test
  void aBadFlavorOrAQuotaIsReportedAndRolledBack() throws Exception {
    Command flavor =
        user.run("cluster create c" + heat(PREPARED_SPARK.replace("m1.medium", "m1.huge")));
    assertThat(flavor.err()).contains("No flavor matching m1.huge");
    assertNothingIsLeft();

    Command quota = user.run("cluster create c --workers 4" + heat(PREPARED_SPARK));
    assertThat(quota.exit()).isEqualTo(1);
    assertThat(quota.err()).contains("Quota exceeded for instances");
    assertNothingIsLeft();
  }

  @Test
  void theLargestClusterFitsInOneRequest() throws Exception {
    // Heat checks the flavor after the size, and so builds nothing.
    Command create =
        user.run("cluster create c --workers 100" + heat(TEMPLATE.replace("m1.medium", "m1.huge")));
    assertThat(create.err()).contains("No flavor matching m1.huge");
    assertNothingIsLeft();
  }

  @Test
  void aScaleThatPassesTheQuotaLeavesTheClusterAsItWas() throws Exception {
    user.run("cluster create c" + heat(PREPARED_SPARK)).succeeded();

    assertThat(user.run("cluster scale c --workers 4").err())
        .contains("Quota exceeded for instances");
    assertThat(user.json("cluster status c").get("state").asText()).isEqualTo("ready");
    assertThat(lab.servers()).hasSize(2);
  }

  @Test
  void aJobIsToldWhenTheCredentialHasExpired() throws Exception {
    user.run("cluster create c" + heat(PREPARED_SPARK)).succeeded();
    String job = "cluster run c -- spark " + sparkJar() + " 0";
    assertThat(user.run(job).err()).doesNotContain("expired");

    Path login = user.home.resolve("clusters/c/login.json");
    Files.writeString(
        login, Files.readString(login).replaceFirst("(\"expires\" : \")\\d+", "$12004"));
    assertThat(user.run(job).err()).contains("credential expired at 2004");
  }

  @Test
  void afterAKillDeleteRemovesTheStackAndTheCredential() throws Exception {
    User.Running create = user.start("cluster create c" + heat(PREPARED_SPARK));
    User.await(
        "the stack",
        () -> !create.process().isAlive() || !lab.heat("stacks").get("stacks").isEmpty());
    create.process().destroyForcibly().waitFor();

    assertThat(user.json("cluster list").at("/0/state").asText()).isEqualTo("interrupted");
    assertThat(lab.credentials()).hasSize(1);
    user.run("cluster delete c").succeeded();
    assertNothingIsLeft();
  }
}
