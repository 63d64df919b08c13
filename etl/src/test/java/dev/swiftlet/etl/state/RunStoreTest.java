package dev.swiftlet.etl.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunStoreTest {
  @TempDir Path home;

  private static RunState running(String id, long pid) {
    NodeState load = NodeState.pending("load", "sqoop", List.of("end"), "fail").running();
    return new RunState(
        id,
        "nightly",
        Status.RUNNING,
        Instant.now(),
        null,
        null,
        "/job.properties",
        Map.of(),
        List.of(),
        null,
        null,
        1,
        pid,
        List.of(load));
  }

  @Test
  void listsWhatWasSavedNewestFirst() throws Exception {
    RunStore store = new RunStore(home);
    RunState first = running("a", ProcessHandle.current().pid());
    store.save(first);
    RunState second = running("b", ProcessHandle.current().pid());
    store.save(second);
    assertThat(store.list()).containsExactly(second, first);
  }

  @Test
  void aRunWhoseProcessIsGoneIsInterrupted() throws Exception {
    Process gone = new ProcessBuilder("true").start();
    gone.waitFor();
    RunStore store = new RunStore(home);
    store.save(running("a", gone.pid()));
    assertThat(store.get("a").status()).isEqualTo(Status.INTERRUPTED);
    assertThat(store.get("a").nodes().getFirst().status()).isEqualTo(Status.INTERRUPTED);
  }

  @Test
  void anIdCannotLeaveTheStore() throws Exception {
    RunStore store = new RunStore(home);
    store.save(running("a", 1));
    assertThat(store.find("../runs/a")).isEmpty();
    assertThatThrownBy(() -> store.log("..")).hasMessageContaining("Not the id of a run");
  }
}
