package dev.swiftlet.it.connector.faults;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.fs.SwiftFileSystem;
import dev.swiftlet.hadoop.store.Pin;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.FaultProxy;
import dev.swiftlet.tools.gc.GarbageCollector;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Mixed operations with a fault in one request of twenty, and now and then a killed client. */
class SoakTest extends OnLab {
  private static final int NAMES = 6;

  @Test
  void aFewSeconds() throws IOException {
    soak(Duration.ofSeconds(5));
  }

  @Test
  @Tag("slow")
  void tenMinutes() throws IOException {
    soak(Duration.ofMinutes(10));
  }

  private void soak(Duration length) throws IOException {
    Random faults = new Random(1);
    wire.set(call -> {
      Fault fault = pick(faults, Fault.values());
      return call.isStorage() && faults.nextInt(20) == 0
          ? fault.apply(call, faults)
          : call.forward();
    });
    Instant end = Instant.now().plus(length);
    List<Worker> workers = List.of(new Worker(1), new Worker(2));
    Parallel.forEach(
        workers,
        workers.size(),
        worker -> {
          while (Instant.now().isBefore(end)) {
            worker.step();
          }
        });

    SwiftFileSystem judge = (SwiftFileSystem) bystander();
    new GarbageCollector(judge, Duration.ZERO).collect("");
    Set<String> needed = new HashSet<>();
    for (Worker worker : workers) {
      assertThat(judge.exists(at(worker.home)) ? files(judge, worker.home) : List.<String>of())
          .containsExactlyElementsOf(worker.files.keySet());
      for (Map.Entry<String, byte[]> file : worker.files.entrySet()) {
        assertThat(read(judge, file.getKey())).isEqualTo(file.getValue());
        Pin.of(
                judge.store().container(),
                file.getKey(),
                judge.store().head(file.getKey()).orElseThrow().info().orElseThrow())
            .ifPresent(pin -> needed.add(pin.upload().id()));
      }
    }
    assertThat(uploads().stream().map(key -> key.split("/", -1)[1]).collect(toSet()))
        .isEqualTo(needed);
  }

  /** Works in a directory of its own, and knows what must be there. */
  private final class Worker {
    final String home;
    final NavigableMap<String, byte[]> files = new TreeMap<>();
    private final Random random;
    private final FileSystem client = client("fs.swift.socket.timeout=2s");

    Worker(int seed) throws IOException {
      home = "w" + seed;
      random = new Random(seed);
      client.mkdirs(at(home));
    }

    void step() throws IOException {
      String key = home + "/" + random.nextInt(NAMES);
      String other = home + "/" + random.nextInt(NAMES);
      switch (random.nextInt(7)) {
        case 0, 1 -> {
          files.put(
              key,
              bytes(random.nextLong(), random.nextInt(random.nextBoolean() ? 1000 : 4 * SEGMENT)));
          write(client, key, files.get(key));
        }
        case 2 -> {
          boolean possible =
              files.containsKey(key) && (key.equals(other) || !files.containsKey(other));
          assertThat(client.rename(at(key), at(other))).isEqualTo(possible);
          if (possible) {
            files.put(other, files.remove(key));
          }
        }
        case 3 -> assertThat(client.delete(at(key), false)).isEqualTo(files.remove(key) != null);
        case 4 -> assertThat(files(client, home)).containsExactlyElementsOf(files.keySet());
        case 5 -> renameAndDie(key, other);
        default -> {
          if (files.containsKey(key)) {
            assertThat(read(client, key)).isEqualTo(files.get(key));
          }
        }
      }
    }

    private void renameAndDie(String key, String other) throws IOException {
      if (!files.containsKey(key) || files.containsKey(other)) {
        return;
      }
      try (FaultProxy proxy = new FaultProxy(Lab.port());
          FileSystem doomed = client(proxy.port(), NO_RETRIES)) {
        killAtWrite(proxy, random.nextInt(5));
        mayFail(() -> doomed.rename(at(key), at(other)));
      }
      byte[] content = files.remove(key);
      for (String name : List.of(key, other)) {
        if (client.exists(at(name))) {
          files.put(name, content);
        }
      }
      assertThat(files.containsKey(key) || files.containsKey(other)).isTrue();
    }
  }
}
