package dev.swiftlet.it.connector.commit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;
import dev.swiftlet.it.proxy.LaggingListings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever attempts do, and however listings lag, a job's output is exactly its committed attempts.
 */
class HistoryTest extends OnLab {
  private static final int TASKS = 3;
  private static final int MOST_COMMIT_REQUESTS = 60;

  private enum Fate {
    DIES_WRITING,
    ABORTS,
    DIES_COMMITTING,
    COMMITS_BUT_IS_ABORTED,
    COMMITS_AS_A_ZOMBIE,
    COMMITS_AFTER_THE_JOB
  }

  private final LaggingListings lag = new LaggingListings();
  private final Map<String, byte[]> expected = new TreeMap<>();
  private final List<Io.Action> beforeJobCommit = new ArrayList<>();
  private final List<Io.Action> afterJobCommit = new ArrayList<>();
  private Random random;

  static IntStream few() {
    return IntStream.range(0, 8);
  }

  static IntStream many() {
    return IntStream.range(8, 60);
  }

  @Tag("slow")
  @ParameterizedTest
  @MethodSource("many")
  void moreRandomHistories(int seed) throws IOException {
    randomHistory(seed);
  }

  @ParameterizedTest
  @MethodSource("few")
  void randomHistory(int seed) throws IOException {
    random = new Random(seed * 7919L);
    wire.set(lag::apply);
    new Participant(fs, "out", 1, TASKS, 0, 0).setUpJob();
    for (int task = 0; task < TASKS; task++) {
      if (random.nextBoolean()) {
        lag.freeze(container);
      }
      int attempt = 0;
      for (int losers = random.nextInt(3); attempt < losers; attempt++) {
        lose(task, attempt);
      }
      Participant winner = new Participant(client(), "out", 1, TASKS, task, attempt);
      expected.putAll(writeFiles(winner, task, attempt));
      winner.commitTask();
      beforeJobCommit.add(() -> winner.write("late", SMALL));
    }
    runShuffled(beforeJobCommit);
    for (int crashes = random.nextInt(3); crashes > 0; crashes--) {
      mayFail(
          new Participant(doomed(random.nextInt(MOST_COMMIT_REQUESTS)), "out", 1, TASKS, 0, 0)
              ::commitJob);
    }
    new Participant(client(), "out", 1, TASKS, 0, 0).commitJob();
    runShuffled(afterJobCommit);
    checkOutput("out");
  }

  @Test
  void jobCommitIsRepeatedAfterACrashAtEachWrite() throws IOException {
    for (int point = 0; ; point++) {
      String output = "out" + point;
      Participant task = new Participant(fs, output, 1, 1, 0, 0).setUpJob();
      write(fs, output + "/small", LARGE);
      task.write("k=1/large", LARGE).write("small", SMALL).commitTask();
      expected.putAll(Map.of("k=1/large", LARGE, "small", SMALL));
      FaultProxy proxy = newProxy();
      AtomicBoolean died = killAtWrite(proxy, point);
      mayFail(new Participant(client(proxy.port(), NO_RETRIES), output, 1, 1, 0, 0)::commitJob);
      task.commitJob();
      checkOutput(output);
      if (!died.get()) {
        assertThat(point).isGreaterThan(8);
        return;
      }
    }
  }

  private void lose(int task, int attempt) throws IOException {
    Fate fate = pick(random, Fate.values());
    boolean dies = fate == Fate.DIES_WRITING || fate == Fate.DIES_COMMITTING;
    FaultProxy proxy = newProxy();
    proxy.set(lag::apply);
    Participant loser =
        new Participant(
            dies ? client(proxy.port(), NO_RETRIES) : client(), "out", 1, TASKS, task, attempt);
    Participant master = new Participant(fs, "out", 1, TASKS, task, attempt);
    if (fate == Fate.DIES_WRITING) {
      dieAt(proxy, random.nextInt(8));
    }
    mayFail(() -> writeFiles(loser, task, attempt));
    switch (fate) {
      case DIES_WRITING -> {}
      case ABORTS -> loser.abortTask();
      case DIES_COMMITTING -> {
        dieAt(proxy, random.nextInt(5));
        mayFail(loser::commitTask);
      }
      case COMMITS_BUT_IS_ABORTED -> {
        loser.commitTask();
        beforeJobCommit.add(master::abortTask);
      }
      case COMMITS_AS_A_ZOMBIE -> {
        beforeJobCommit.add(master::abortTask);
        beforeJobCommit.add(loser::commitTask);
      }
      case COMMITS_AFTER_THE_JOB ->
          afterJobCommit.add(
              () -> assertThatThrownBy(loser::commitTask).hasMessageContaining("has ended"));
    }
    if (dies && random.nextBoolean()) {
      beforeJobCommit.add(master::abortTask);
    }
  }

  /** The server acts on this request, and then the process hears and sends nothing more. */
  private void dieAt(FaultProxy proxy, int last) {
    AtomicInteger requests = new AtomicInteger();
    proxy.set(call -> {
      int number = requests.getAndIncrement();
      return number < last
          ? lag.apply(call)
          : number == last ? lag.apply(call).resetAfter(-1) : Answer.reset();
    });
  }

  private FileSystem doomed(int point) throws IOException {
    FaultProxy proxy = newProxy();
    dieAt(proxy, point);
    return client(proxy.port(), NO_RETRIES);
  }

  /** Attempts share some names and not others, and no two write the same bytes. */
  private Map<String, byte[]> writeFiles(Participant writer, int task, int attempt)
      throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : List.of("part-" + task, "k=" + attempt + "/part-" + task)) {
      if (random.nextInt(4) > 0) {
        byte[] content = bytes(random.nextLong(), random.nextInt(3) == 0 ? SEGMENT + 5 : 50);
        writer.write(name, content);
        files.put(name, content);
      }
    }
    return files;
  }

  private void runShuffled(List<Io.Action> actions) throws IOException {
    Collections.shuffle(actions, random);
    for (Io.Action action : actions) {
      action.run();
    }
  }

  /** Clears what the job left first, which must take nothing from its output. */
  private void checkOutput(String output) throws IOException {
    FileSystem reader = bystander();
    for (FileStatus leftOver : reader.globStatus(at(output + "/_swiftlet-job-*"))) {
      reader.delete(leftOver.getPath(), true);
    }
    List<String> names = new ArrayList<>(List.of("_SUCCESS"));
    names.addAll(expected.keySet());
    assertThat(files(reader, output).stream().map(key -> key.substring(output.length() + 1)))
        .containsExactlyElementsOf(names);
    for (Map.Entry<String, byte[]> file : expected.entrySet()) {
      assertThat(read(reader, output + "/" + file.getKey()))
          .as(file.getKey())
          .isEqualTo(file.getValue());
    }
  }
}
