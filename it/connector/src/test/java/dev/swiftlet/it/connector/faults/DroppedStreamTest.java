package dev.swiftlet.it.connector.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.hadoop.buffer.Memory;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DroppedStreamTest extends OnLab {
  @Test
  void hundredsExhaustNothing() throws Exception {
    dropStreams(200);
  }

  @Test
  @Tag("slow")
  void tenThousandExhaustNothing() throws Exception {
    dropStreams(10_000);
  }

  /** A killed task's buffer goes back to a pool, and may hold another task's data by then. */
  @Test
  void anInterruptedReadWritesNothingAfterItHasThrown() throws Exception {
    putObject("wide", bytes(1, 3 << 20));
    FSDataInputStream in =
        fs.openFile(at("wide")).withFileStatus(fs.getFileStatus(at("wide"))).build().get();
    Thread reader = Thread.currentThread();
    CountDownLatch bothSent = new CountDownLatch(2);
    CountDownLatch reused = new CountDownLatch(1);
    wire.set(call -> {
      bothSent.countDown();
      bothSent.await();
      if (call.header("Range").startsWith("bytes=0-")) {
        reader.interrupt();
      } else {
        // Bounded, since now and then this range is the reader's own.
        reused.await(5, TimeUnit.SECONDS);
      }
      return call.forward();
    });
    byte[] buffer = new byte[2 << 20];
    try {
      in.readFully(0, buffer);
    } catch (InterruptedIOException expected) {
      // The reader was waiting for the second range.
    }
    assertThat(Thread.interrupted()).isTrue();
    Arrays.fill(buffer, (byte) 0);
    reused.countDown();
    Thread.sleep(1000);
    assertThat(Arrays.mismatch(buffer, new byte[buffer.length])).isEqualTo(-1);
  }

  private void dropStreams(int count) throws Exception {
    java.nio.file.Path spill = Files.createTempDirectory("spill");
    FileSystem client =
        client(
            Lab.port(),
            "fs.swift.connections=4",
            "fs.swift.buffer.memory=200k",
            "fs.swift.buffer.dir=" + spill);
    write(client, "large", LARGE);
    List<String> before = uploads();
    int gaveUp = 0;
    for (int i = 0; i < count; i++) {
      switch (i % 10) {
        case 0 -> client.create(at("dropped")).write(LARGE);
        case 1, 2 -> client.create(at("dropped")).write(LARGE, 0, SEGMENT);
        case 3, 4 ->
            assertThatThrownBy(() -> client.open(at("missing.txt")))
                .isInstanceOf(FileNotFoundException.class);
        case 5 -> gaveUp += readInterrupted(client) ? 1 : 0;
        default -> client.open(at("large")).read();
      }
    }
    assertThat(gaveUp).isPositive();
    assertThat(read(client, "large")).isEqualTo(LARGE);
    for (int waited = 0; waited < 200 && (Memory.used() > 0 || workers() > 0); waited++) {
      System.gc();
      Thread.sleep(500);
    }
    assertThat(workers()).isZero();
    assertThat(Memory.used()).isZero();
    assertThat(uploads()).isEqualTo(before);
    assertThat(Lab.list(container)).containsExactly("large");
    assertThat(spill.toFile().list()).isEmpty();
    Files.delete(spill);
  }

  /** Whether the read gave up. It need not, if its bytes have arrived before it would wait. */
  private static boolean readInterrupted(FileSystem client) throws IOException {
    FSDataInputStream in = client.open(at("large"));
    byte[] rest = new byte[SEGMENT + 999];
    Thread.currentThread().interrupt();
    try {
      in.readFully(SEGMENT, rest);
      assertThat(LARGE).endsWith(rest);
      return false;
    } catch (InterruptedIOException e) {
      return true;
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  /** The timer's one thread may stay, for jobs that other tests left running. */
  private static long workers() {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("swiftlet-io"))
        .count();
  }
}
