package dev.swiftlet.hadoop.read;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Threads;
import java.io.EOFException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.FileRange;

/**
 * One {@code readVectored} call: near ranges are merged, long ones cut, and all fetched in
 * parallel. Only this class names {@link FileRange}, which Hadoop 3.3.4 lacks.
 */
final class VectoredRead {
  /** Fetching a gap this small costs less than a request. */
  static final int MERGE_GAP = 256 << 10;

  /** Holds any piece of a file that is small enough to be fetched whole. */
  private static final int COPY_BUFFER = Tails.SIZE;

  private final Source source;
  private final ReadAhead ahead;
  private final BooleanSupplier closed;
  private final List<Target> targets = new ArrayList<>();

  private static final class Target {
    final long offset;
    final long end;
    final ByteBuffer buffer;
    final AtomicLong missing;
    final CompletableFuture<ByteBuffer> result = new CompletableFuture<>();

    Target(FileRange range, ByteBuffer buffer) {
      this.buffer = buffer;
      offset = range.getOffset();
      end = offset + range.getLength();
      missing = new AtomicLong(range.getLength());
      range.setData(result);
    }

    void put(long position, byte[] bytes, int count) {
      long from = Math.max(offset, position);
      long to = Math.min(end, position + count);
      if (from < to) {
        buffer
            .duplicate()
            .position(buffer.position() + (int) (from - offset))
            .put(bytes, (int) (from - position), (int) (to - from));
        arrived(to - from);
      }
    }

    void arrived(long count) {
      if (missing.addAndGet(-count) == 0) {
        result.complete(buffer.limit(buffer.position() + (int) (end - offset)));
      }
    }
  }

  private VectoredRead(Source source, ReadAhead ahead, BooleanSupplier closed) {
    this.source = source;
    this.ahead = ahead;
    this.closed = closed;
  }

  /** Starts the reads, and returns the number of bytes asked for. */
  static long start(
      Source source,
      ReadAhead ahead,
      List<? extends FileRange> ranges,
      IntFunction<ByteBuffer> allocate,
      BooleanSupplier closed)
      throws IOException {
    List<FileRange> sorted = new ArrayList<>(ranges);
    long total = 0;
    for (FileRange range : sorted) {
      if (range.getLength() < 0) {
        throw new IllegalArgumentException("Negative length in " + range + " of " + source.name());
      }
      if (range.getOffset() < 0 || range.getOffset() > source.length() - range.getLength()) {
        throw new EOFException(
            range + " is outside " + source.name() + ", of " + source.length() + " bytes");
      }
      total += range.getLength();
    }
    sorted.sort(Comparator.comparingLong(FileRange::getOffset));
    VectoredRead read = new VectoredRead(source, ahead, closed);
    for (FileRange range : sorted) {
      Target target = new Target(range, allocate.apply(range.getLength()));
      if (range.getLength() == 0) {
        target.arrived(0);
      } else {
        read.targets.add(target);
      }
    }
    List<Io.Action> fetches = read.plan(total);
    Threads.execute(() -> read.run(fetches));
    return total;
  }

  private List<Io.Action> plan(long total) throws IOException {
    List<Io.Action> fetches = new ArrayList<>();
    for (int first = 0; first < targets.size(); ) {
      int next = first + 1;
      long end = targets.get(first).end;
      while (next < targets.size() && targets.get(next).offset <= end + MERGE_GAP) {
        end = Math.max(end, targets.get(next++).end);
      }
      List<Target> merged = targets.subList(first, next);
      for (RangeReader.Piece piece : RangeReader.cut(source, merged.get(0).offset, end, total)) {
        fetches.add(() -> fetch(piece, merged));
      }
      first = next;
    }
    return fetches;
  }

  private void run(List<Io.Action> fetches) {
    try {
      Parallel.forEach(fetches, RangeReader.LANES, Io.Action::run);
    } catch (IOException | RuntimeException | Error e) {
      targets.forEach(target -> target.result.completeExceptionally(e));
    }
  }

  private void fetch(RangeReader.Piece piece, List<Target> merged) throws IOException {
    List<Target> touched =
        merged.stream()
            .filter(
                target -> target.offset < piece.offset + piece.length && target.end > piece.offset)
            .collect(Collectors.toList());
    byte[] bytes = new byte[Math.min(COPY_BUFFER, piece.length)];
    if (bytes.length == piece.length && ahead.readFetched(piece.offset, bytes, 0, bytes.length)) {
      touched.forEach(target -> target.put(piece.offset, bytes, bytes.length));
      return;
    }
    AtomicLong position = new AtomicLong(piece.offset);
    source.read(
        piece.offset,
        piece.length,
        (supply, limit) -> {
          if (closed.getAsBoolean()) {
            throw new InterruptedIOException(source.name() + " was closed during a vectored read");
          }
          int count = supply.read(bytes, 0, Math.min(limit, bytes.length));
          long at = position.getAndAdd(count);
          touched.forEach(target -> target.put(at, bytes, count));
          return count;
        });
  }
}
