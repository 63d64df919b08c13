package dev.swiftlet.cluster.template;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.cluster.util.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateReaderTest {
  private static final String FULL =
      """
      engine: hadoop
      node-groups:
        master: {flavor: big}
        core:
          count: 3
          memory-mb: 4096
          volume-gb: 100
        task: {count: 0, storage: false, cores: 8}
      settings:
        dfs.replication: 3
        my.code: 007
      heat:
        image: debian-13
        flavor: small
        external-network: public
        subnet: 10.1.2.0/24
        dns-servers: [10.0.0.53]
      """;

  private static Template read(String yaml) throws Refusal {
    return TemplateReader.read("t.yaml", yaml.getBytes(UTF_8));
  }

  @Test
  void readsEveryPart() throws Refusal {
    Template template = read(FULL);

    assertThat(template.master().flavor()).isEqualTo("big");
    assertThat(template.workers())
        .containsExactly(
            new NodeGroup("core", 3, true, 0, 4096, null, 100),
            new NodeGroup("task", 0, false, 8, 0, null, 0));
    assertThat(template.settings()).isEqualTo(Map.of("dfs.replication", "3", "my.code", "007"));
    assertThat(template.heat())
        .isEqualTo(
            new HeatOptions(
                null,
                "debian-13",
                "small",
                "public",
                "10.1.2",
                List.of("10.0.0.53"),
                "0.0.0.0/0",
                168,
                List.of(),
                30));
  }

  @Test
  void aFileFromWindowsMeansTheSame() throws Refusal {
    String windows =
        "\uFEFF\r\n"
            + FULL.replace("\n", "\r\n").replace("hadoop", "Hadoop").replace("false", "No");

    assertThat(read(windows)).isEqualTo(read(FULL));
    assertThat(TemplateReader.read("t.yaml", windows.getBytes(StandardCharsets.UTF_16LE)))
        .isEqualTo(read(FULL));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          engine: hadoop      | engin: hadoop       | line 1: Unknown key 'engin'. Use one of: engine,
          engine: hadoop      | engine: flink       | line 1: 'engine' must be hadoop or spark, not 'flink'
          count: 3            | count: three        | line 5: 'count' must be a whole number from 0 to 100
          count: 3            | count: 101          | line 5: 'count' must be a whole number from 0 to 100
          count: 3            | count: 0            | 1 to 100 workers
          count: 3            | storage: false      | HDFS needs at least one worker
          memory-mb: 4096     | count: 2            | line 6: 'count' stands twice
          memory-mb: 4096     | memory-mb: 4 GB     | line 6: 'memory-mb' must be a whole number
          {flavor: big}       | {count: 2}          | line 3: Unknown key 'count'
          task:               | My Tasks:           | line 8: A group's name
          my.code: 007        | my.code: [1, 2]     | line 11: 'my.code' takes a single value
          my.code: 007        | my.code:            | line 11: 'my.code' must be one line of text
          image: debian-13    | image: “debian”     | line 13: 'image' has typographic quotes
          image: debian-13    | cloud: x            | 'image' is missing
          10.1.2.0/24         | 10.1.0.0/16         | line 16: 'subnet' must be a /24
          [10.0.0.53]         | [10.0.0.53          | Not valid YAML
          """)
  void aMistakeIsNamedWithItsLine(String right, String wrong, String message) {
    assertThatThrownBy(() -> read(FULL.replace(right, wrong)))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining(message);
  }

  @Test
  void hugeAndDeepFilesAreRefused() {
    assertThatThrownBy(() -> read("#".repeat(40_000))).hasMessageContaining("32 KiB");
    assertThatThrownBy(() -> read("[".repeat(30_000))).isInstanceOf(Refusal.class);
  }

  @Property(seed = "8", tries = 500)
  void aDamagedFileIsReadOrRefusedButNeverCrashes(
      @ForAll @IntRange(max = 290) int at, @ForAll byte damage) {
    byte[] yaml = FULL.getBytes(UTF_8);
    yaml[at] = damage;
    try {
      assertThat(TemplateReader.read("t.yaml", yaml).workers()).isNotEmpty();
    } catch (Refusal refusal) {
      assertThat(refusal.getMessage()).containsAnyOf("t.yaml", "worker");
    }
  }
}
