package dev.swiftlet.hadoop.cache;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.Objects.requireNonNull;

import dev.swiftlet.client.task.Io;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Keeps the cache within its size, across JVMs. A file holds the bytes in use, and a block grows
 * only under that file's lock and after it was counted. So a kill leaves the count too high, never
 * too low, and the next eviction corrects it.
 */
final class Space {
  /** What a disk gives out at a time, and so the least that a file or directory takes. */
  static final int UNIT = 4096;

  /** The lock's holder may be evicting from a huge cache, or stopped. Reads do not wait for it. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(2);

  private static final long POLL = TimeUnit.MICROSECONDS.toNanos(200);

  private final Path root;

  /** A file lock belongs to the process, so its threads need one of their own. */
  private final ReentrantLock threads = new ReentrantLock();

  Space(Path root) {
    this.root = root;
  }

  static long onDisk(long length) {
    return (length + UNIT - 1) / UNIT * UNIT;
  }

  /** Makes a block's file at least this long, evicting others if the cache would pass its size. */
  void grow(Path block, long length, long size) throws IOException {
    locked(ledger -> {
      long used = readCount(ledger);
      // An eviction may take this very block, so there must be room for all of it.
      if (used < 0 || used + onDisk(length) + UNIT > size) {
        used = Eviction.shrink(root, size - size / 10 - onDisk(length) - UNIT);
      }
      long present = block.toFile().length();
      if (present < length) {
        Path directory = requireNonNull(block.getParent());
        boolean first = !Files.isDirectory(directory);
        writeCount(ledger, used + onDisk(length) - onDisk(present) + (first ? UNIT : 0));
        if (first) {
          Files.createDirectory(directory);
        }
        try (RandomAccessFile file = new RandomAccessFile(block.toFile(), "rw")) {
          file.setLength(length);
        }
      }
    });
  }

  /** Runs while no eviction is counting. */
  void exclusively(Io.Action action) throws IOException {
    locked(ledger -> action.run());
  }

  private void locked(Io.Visitor<FileChannel> work) throws IOException {
    long deadline = System.nanoTime() + PATIENCE;
    try {
      if (!threads.tryLock(PATIENCE, TimeUnit.NANOSECONDS)) {
        throw new BusyException();
      }
    } catch (InterruptedException e) {
      throw Io.interrupted("waiting for the cache");
    }
    try (FileChannel ledger = FileChannel.open(root.resolve("used"), CREATE, READ, WRITE)) {
      while (!tryLock(ledger)) {
        if (System.nanoTime() - deadline > 0) {
          throw new BusyException();
        }
        LockSupport.parkNanos(POLL);
      }
      work.accept(ledger);
    } finally {
      threads.unlock();
    }
  }

  private static boolean tryLock(FileChannel ledger) throws IOException {
    try {
      return ledger.tryLock() != null;
    } catch (OverlappingFileLockException heldByAnotherClassLoader) {
      return false;
    }
  }

  /** Negative if the count is missing or damaged. It is stored twice, once inverted. */
  private static long readCount(FileChannel ledger) throws IOException {
    ByteBuffer count = ByteBuffer.allocate(2 * Long.BYTES);
    ledger.read(count, 0);
    return count.getLong(0) == ~count.getLong(Long.BYTES) ? count.getLong(0) : -1;
  }

  private static void writeCount(FileChannel ledger, long used) throws IOException {
    ledger.write(ByteBuffer.allocate(2 * Long.BYTES).putLong(used).putLong(~used).flip(), 0);
  }

  /** No fault of the disk, and so worth no warning. */
  static final class BusyException extends IOException {
    private static final long serialVersionUID = 1;
  }
}
