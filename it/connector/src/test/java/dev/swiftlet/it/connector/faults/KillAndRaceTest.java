package dev.swiftlet.it.connector.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.client.task.Task;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Leak rather than lose: whatever stops or overtakes an operation, every visible file stays whole.
 */
class KillAndRaceTest extends OnLab {
  private static final byte[] NEW = bytes(3, SEGMENT + 1);
  private static final List<Operation> FIRST =
      List.of(Operation.RENAME_A_TO_B, Operation.DELETE_A, Operation.OVERWRITE_A);

  /** No operation sends more requests than this. */
  private static final int LONGEST = 16;

  private int round;

  @ParameterizedTest
  @EnumSource(names = {"RENAME_A_TO_B", "RENAME_DIRECTORY", "DELETE_A", "OVERWRITE_A"})
  void killedAtEachWrite(Operation operation) throws IOException {
    FileSystem other = bystander();
    for (boolean killed = true; killed; ) {
      String home = "r" + round;
      write(other, home + "/d/a", LARGE);
      FaultProxy proxy = newProxy();
      AtomicBoolean dead = killAtWrite(proxy, round++);
      FileSystem doomed = client(proxy.port(), NO_RETRIES);
      boolean succeeded = mayFail(() -> operation.run(doomed, home, NEW));
      killed = dead.get();
      assertThat(succeeded || killed).isTrue();
      checkSurvivors(other, home, operation.isRename(), operation == Operation.OVERWRITE_A);
    }
    assertThat(round).isGreaterThan(2);
  }

  @Test
  void overtakenAtSeededPoints() throws Exception {
    Random random = new Random(1);
    for (int i = 0; i < 25; i++) {
      race(
          FIRST.get(Math.max(0, random.nextInt(4) - 1)),
          random.nextInt(LONGEST),
          pick(random, Operation.values()),
          random.nextInt(2 * LONGEST));
    }
  }

  @Tag("slow")
  @ParameterizedTest
  @EnumSource(Operation.class)
  void overtakenAtEachRequest(Operation second) throws Exception {
    Random random = new Random(second.name().hashCode());
    for (Operation first : FIRST) {
      for (int at = 0; at < LONGEST; at++) {
        race(first, at, second, random.nextInt(2 * LONGEST));
      }
    }
  }

  /** The first runs up to a request, then the second does, then the first ends, then the second. */
  private void race(Operation first, int firstStops, Operation second, int secondStops)
      throws Exception {
    String home = "r" + round++ + "-" + first + firstStops + "-" + second + secondStops;
    write(fs, home + "/d/a", LARGE);
    Runner one = new Runner(first, home, firstStops);
    Runner other = new Runner(second, home, secondStops);
    one.finish();
    other.finish();
    checkSurvivors(fs, home, first.isRename() && second.isRename(), false);
  }

  private final class Runner {
    private final CountDownLatch paused = new CountDownLatch(1);
    private final CountDownLatch resumed = new CountDownLatch(1);
    private final FaultProxy proxy = newProxy();
    private final Task<Boolean> task;

    Runner(Operation operation, String home, int stopAt) throws IOException, InterruptedException {
      AtomicInteger requests = new AtomicInteger();
      proxy.set(call -> {
        if (call.isStorage() && requests.getAndIncrement() >= stopAt) {
          paused.countDown();
          resumed.await();
        }
        return call.forward();
      });
      FileSystem client = client(proxy.port());
      task =
          Task.run(() -> {
            try {
              operation.run(client, home, NEW);
            } finally {
              paused.countDown();
            }
          });
      paused.await();
    }

    void finish() throws IOException {
      resumed.countDown();
      task.get();
      proxy.close();
    }
  }

  /** Deleting the names one by one shows that none of them frees what another needs. */
  private static void checkSurvivors(
      FileSystem fs, String home, boolean oldMustSurvive, boolean oneMustSurvive)
      throws IOException {
    List<String> keys = new ArrayList<>(fs.exists(at(home)) ? files(fs, home) : List.of());
    Collections.shuffle(keys, new Random(home.hashCode()));
    boolean oldSurvives = false;
    for (String key : keys) {
      byte[] content = read(fs, key);
      oldSurvives |= Arrays.equals(content, LARGE);
      assertThat(Arrays.equals(content, LARGE) || Arrays.equals(content, NEW)).as(key).isTrue();
      fs.delete(at(key), false);
    }
    assertThat(oldSurvives || !oldMustSurvive).as("the renamed file is left in " + home).isTrue();
    assertThat(!keys.isEmpty() || !oneMustSurvive).as("a file is left in " + home).isTrue();
  }
}
