package dev.swiftlet.hadoop.read;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.client.task.Threads;
import dev.swiftlet.hadoop.buffer.Memory;
import dev.swiftlet.hadoop.buffer.PageSupply;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A range that one thread fetches while another reads what has arrived of it. */
final class Chunk implements ByteSink {
  final long offset;
  final int length;
  private final byte[][] pages;
  private final boolean withheld;
  private final PageSupply supplier;

  /** Its pages are recycled when the last of them lets go: the fetcher, the owner and any guest. */
  private int users = 2;

  private int received;
  private volatile int readable;
  private volatile boolean cancelled;
  private @Nullable Throwable failure;

  /** A withheld chunk shows nothing until {@link #publish}, so that it can be checked first. */
  Chunk(long offset, int length, boolean withheld, PageSupply supplier) {
    this.supplier = supplier;
    this.offset = offset;
    this.length = length;
    this.withheld = withheld;
    pages = new byte[(length + Memory.PAGE - 1) / Memory.PAGE][];
  }

  static Chunk fetch(Source source, long offset, int length, PageSupply supplier) {
    boolean whole = length == source.length();
    Chunk chunk = new Chunk(offset, length, whole, supplier);
    Threads.execute(() -> {
      try {
        if (whole) {
          chunk.fetchChecked(source);
        } else {
          source.read(offset, length, chunk);
        }
      } catch (IOException | RuntimeException | Error e) {
        chunk.fail(e);
      } finally {
        chunk.release();
      }
    });
    return chunk;
  }

  private void fetchChecked(Source source) throws IOException {
    RangeReader.untilIntact(
        source,
        () -> {
          received = 0;
          source.read(0, length, this);
        },
        this::feed);
    publish();
  }

  long end() {
    return offset + length;
  }

  boolean covers(long position, int count) {
    return position >= offset && position + count <= end();
  }

  /** Whether this is a whole file, checked before any of it is read. */
  boolean isChecked() {
    return withheld;
  }

  @Override
  public int fill(Supply supply, int limit) throws IOException {
    if (cancelled) {
      throw new InterruptedIOException("This range is no longer wanted");
    }
    int inPage = received % Memory.PAGE;
    if (pages[received / Memory.PAGE] == null) {
      pages[received / Memory.PAGE] = supplier.page(Math.min(Memory.PAGE, length - received));
    }
    byte[] page = pages[received / Memory.PAGE];
    int count = supply.read(page, inPage, Math.min(limit, page.length - inPage));
    received += count;
    if (!withheld && inPage + count == page.length) {
      publish();
    }
    return count;
  }

  void restart() {
    received = 0;
  }

  void feed(ContentCheck check) {
    for (byte[] page : pages) {
      check.update(page, 0, page.length);
    }
  }

  synchronized void publish() {
    readable = received;
    notifyAll();
  }

  synchronized void fail(Throwable cause) {
    failure = cause;
    notifyAll();
  }

  synchronized boolean isSound() {
    return failure == null && !cancelled;
  }

  boolean isComplete() {
    return readable == length;
  }

  /**
   * Lets another thread than the owner's read, until it calls {@link #release}. False if too late.
   */
  synchronized boolean retain() {
    if (users == 0) {
      return false;
    }
    users++;
    return true;
  }

  synchronized void release() {
    if (--users == 0) {
      Stream.of(pages).filter(Objects::nonNull).forEach(supplier::recycle);
    }
  }

  void cancel() {
    cancelled = true;
  }

  /** Copies at least one byte, waiting for it if need be. */
  int read(long position, byte[] buffer, int at, int most) throws IOException {
    int from = (int) (position - offset);
    if (readable <= from) {
      await(from);
    }
    int count = Math.min(most, readable - from);
    for (int done = 0; done < count; ) {
      int inPage = (from + done) % Memory.PAGE;
      int step = Math.min(count - done, Memory.PAGE - inPage);
      System.arraycopy(pages[(from + done) / Memory.PAGE], inPage, buffer, at + done, step);
      done += step;
    }
    return count;
  }

  void readFully(long position, byte[] buffer, int at, int count) throws IOException {
    for (int done = 0; done < count; ) {
      done += read(position + done, buffer, at + done, count - done);
    }
  }

  private synchronized void await(int index) throws IOException {
    while (readable <= index) {
      if (failure != null) {
        throw Task.rethrow(failure);
      }
      try {
        wait();
      } catch (InterruptedException e) {
        throw Io.interrupted("reading");
      }
    }
  }
}
