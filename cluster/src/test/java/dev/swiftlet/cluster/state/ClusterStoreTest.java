package dev.swiftlet.cluster.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.cluster.template.EngineKind;
import dev.swiftlet.cluster.template.Template;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClusterStoreTest {
  private static final Template TEMPLATE = Template.plain(EngineKind.HADOOP);

  private static Cluster cluster(String name) {
    return new Cluster(
        name,
        "id",
        ProviderKind.LOCAL,
        TEMPLATE,
        Instant.EPOCH,
        "127.1.1",
        "s",
        Phase.READY,
        List.of());
  }

  @Test
  void aClaimedClusterIsPrivateLockedAndTaken(@TempDir Path dir) throws Exception {
    ClusterStore store = new ClusterStore(dir);
    try (Lease _ = store.claim(cluster("a"))) {
      assertThat(store.isLocked(cluster("a"))).isTrue();
      assertThatThrownBy(() -> store.lock("a")).hasMessageContaining("Another command");
    }
    assertThatThrownBy(() -> store.claim(cluster("a"))).hasMessageContaining("is taken");
    assertThat(store.isLocked(cluster("a"))).isFalse();
    assertThat(store.all()).containsExactly(cluster("a"));
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(dir.resolve("a"))))
        .isEqualTo("rwx------");
  }

  @Test
  void removalDoesNotFollowLinks(@TempDir Path dir) throws Exception {
    ClusterStore store = new ClusterStore(dir.resolve("clusters"));
    Path jar =
        Files.writeString(Files.createDirectory(dir.resolve("dist")).resolve("a.jar"), "jar");
    store.claim(cluster("a")).close();
    Files.createSymbolicLink(store.dir(cluster("a")).resolve("dist"), jar.getParent());

    store.remove(cluster("a"));
    assertThat(dir.resolve("clusters")).isEmptyDirectory();
    assertThat(jar).hasContent("jar");
  }

  @Test
  void aNameIsNeverAPath(@TempDir Path dir) {
    assertThatThrownBy(() -> new ClusterStore(dir).claim(cluster("../a")))
        .hasMessageContaining("cannot name a cluster");
  }

  @Property(seed = "8", tries = 100)
  void workersNeverShareAnAddress(@ForAll List<@IntRange(min = 1, max = 100) Integer> sizes) {
    Cluster cluster = cluster("a");
    for (int size : sizes) {
      // As when all but one worker have died, and are replaced.
      List<Node> old = cluster.workers().stream().skip(1).toList();
      cluster = cluster.plus(cluster.newWorkers(TEMPLATE.workers().getFirst(), size));
      assertThat(cluster.nodes()).map(cluster::address).doesNotHaveDuplicates();
      assertThat(cluster.workers()).allMatch(node -> node.number() > 0 && node.number() <= 240);
      cluster = cluster.minus(old);
      assertThat(cluster.workers().size()).isBetween(size, size + 1);
    }
  }
}
