package dev.swiftlet.it.connector.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.connector.OwnLab;
import java.io.FileNotFoundException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A cluster of three replicas whose servers are killed, and come back having missed writes. */
@Tag("slow")
class ReplicaTest extends OnLab {
  @TempDir static java.nio.file.Path directory;
  private static OwnLab lab;

  @BeforeAll
  static void start() throws Exception {
    lab = new OwnLab(directory, 29110, Map.of("REPLICAS", "3"));
  }

  @AfterAll
  static void stop() throws Exception {
    lab.close();
  }

  @Test
  void killedServersFailNoOperation() throws Exception {
    FileSystem client = client(lab.port);
    client.mkdirs(at(""));
    AtomicBoolean done = new AtomicBoolean();
    AtomicInteger rounds = new AtomicInteger();
    Task<Boolean> load =
        Task.run(() ->
            Parallel.forEach(
                List.of("a", "b", "c"),
                3,
                home -> {
                  while (!done.get()) {
                    int round = rounds.incrementAndGet();
                    byte[] content = bytes(round, round % 2 == 0 ? 100 : 2 * SEGMENT);
                    write(client, home + "/draft", content);
                    assertThat(client.rename(at(home + "/draft"), at(home + "/" + round))).isTrue();
                    assertThat(read(client, home + "/" + round)).isEqualTo(content);
                    assertThat(client.delete(at(home + "/" + round), false)).isTrue();
                  }
                }));
    for (String server : List.of("object-1", "proxy", "object-3")) {
      lab.kill(server);
      Thread.sleep(3000);
      lab.revive();
      for (int target = rounds.get() + 6; rounds.get() < target && !load.isDone(); ) {
        Thread.sleep(100);
      }
    }
    done.set(true);
    load.get();
    assertThat(files(client(lab.port), "")).isEmpty();
  }

  @Test
  void aReplicaThatMissedWritesIsNeverBelieved() throws Exception {
    FileSystem writer = client(lab.port);
    writer.mkdirs(at(""));
    byte[] next = bytes(8, LARGE.length);
    write(writer, "replaced.bin", LARGE);
    write(writer, "deleted.bin", SMALL);
    lab.kill("object-2");
    write(writer, "replaced.bin", next);
    writer.delete(at("deleted.bin"), false);
    lab.revive();
    FileSystem reader = client(lab.port);
    for (int i = 0; i < 30; i++) {
      assertThat(read(reader, "replaced.bin")).isEqualTo(next);
      assertThat(reader.exists(at("deleted.bin"))).isFalse();
      assertThatThrownBy(() -> read(reader, "deleted.bin"))
          .isInstanceOf(FileNotFoundException.class);
    }
  }
}
