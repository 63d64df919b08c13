package dev.swiftlet.hadoop.read;

import dev.swiftlet.hadoop.buffer.Memory;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The ranges in flight ahead of one reader. The window grows with the bytes read in a row, so a
 * scan soon fills many connections, and a reader that jumps about fetches little more than it
 * reads.
 */
final class ReadAhead {
  private static final int SMALLEST_FETCH = 64 << 10;
  private static final int EFFICIENT_FETCH = 1 << 20;
  private static final int LARGEST_FETCH = 8 << 20;
  private static final int FEWEST_LANES = 4;

  /** The window as a multiple of the run so far, in eighths. */
  private static final int EAGER = 64;

  private static final int AFTER_A_JUMP = 8;
  private static final int WARY = 2;

  private final Source source;
  private final ReadHints hints;
  private final Memory memory;
  private final long largestWindow;
  private final Deque<Chunk> chunks = new ArrayDeque<>();
  private volatile @Nullable Chunk current;
  private @Nullable Chunk tail;
  private int gain;
  private long run;
  private long expected = -1;
  private long nextTopUp;

  ReadAhead(Source source, ReadHints hints, Memory memory, long largestWindow) {
    this.source = source;
    this.hints = hints;
    this.memory = memory;
    this.largestWindow = largestWindow;
    gain =
        hints.policy == ReadHints.Policy.RANDOM || hints.policy == ReadHints.Policy.COLUMNAR
            ? WARY
            : EAGER;
  }

  /** Starts with a chunk that is already on its way. */
  void adopt(Chunk first) {
    memory.take(first.length);
    chunks.add(first);
    current = first;
  }

  /** Serves a range to any thread, if it has been fetched. */
  boolean readFetched(long position, byte[] buffer, int offset, int count) throws IOException {
    Chunk chunk = current;
    if (chunk == null
        || !chunk.covers(position, count)
        || !(chunk.isComplete() || chunk.isChecked())
        || !chunk.retain()) {
      return false;
    }
    try {
      chunk.readFully(position, buffer, offset, count);
      return true;
    } finally {
      chunk.release();
    }
  }

  /** Reads at least one byte at a position inside the file. */
  int read(long position, byte[] buffer, int offset, int wanted) throws IOException {
    Chunk chunk = chunkAt(position, wanted);
    try {
      int count = chunk.read(position, buffer, offset, wanted);
      expected = position + count;
      run += count;
      return count;
    } catch (IOException | RuntimeException e) {
      // The next read starts afresh.
      clear();
      throw e;
    }
  }

  void clear() {
    while (!chunks.isEmpty()) {
      dropFirst();
    }
    tail = null;
    run = 0;
  }

  private Chunk chunkAt(long position, int wanted) throws IOException {
    if (position != expected && !isScheduled(position)) {
      if (Tails.holds(source, position)) {
        tail = tail != null && tail.isSound() ? tail : Tails.of(source);
      } else {
        clear();
      }
      gain = expected < 0 && tail == null ? gain : Math.min(gain, AFTER_A_JUMP);
    }
    if (tail != null && tail.covers(position, 1) && !isScheduled(position)) {
      return tail;
    }
    while (!chunks.isEmpty() && !chunks.getFirst().covers(position, 1)) {
      dropFirst();
    }
    if (hints.policy == ReadHints.Policy.COLUMNAR && source.length() <= Tails.SIZE) {
      // Such a file is all tail: one request serves its footer and its columns.
      if (chunks.isEmpty()) {
        adopt(Chunk.fetch(source, 0, (int) source.length(), memory));
      }
    } else if (chunks.isEmpty() || position + wanted > nextTopUp) {
      topUp(position, wanted);
    }
    Chunk chunk = chunks.getFirst();
    if (current == null) {
      current = chunk;
    }
    return chunk;
  }

  private boolean isScheduled(long position) {
    return !chunks.isEmpty()
        && position >= chunks.getFirst().offset
        && position < chunks.getLast().end();
  }

  private void topUp(long position, int wanted) throws IOException {
    boolean inSplit = position < hints.splitEnd;
    // Past its split a reader only finishes a record, so the run counts from there.
    long streak = inSplit ? run : Math.min(run, position - hints.splitEnd);
    long guess =
        inSplit && gain == EAGER && hints.policy == ReadHints.Policy.SEQUENTIAL
            ? largestWindow
            : streak / 8 * (inSplit ? gain : Math.min(gain, AFTER_A_JUMP));
    long window = Math.min(Math.max(wanted, Math.min(guess, largestWindow)), memory.fairShare());
    long size =
        Math.min(LARGEST_FETCH, Math.max(window / FEWEST_LANES, Math.min(window, EFFICIENT_FETCH)));
    size = Math.max(size, SMALLEST_FETCH);
    // The split's last record runs a little past its end.
    long limit =
        inSplit && hints.splitEnd < source.length()
            ? Math.min(source.length(), hints.splitEnd + SMALLEST_FETCH)
            : source.length();
    long from = chunks.isEmpty() ? position : chunks.getLast().end();
    while (chunks.isEmpty() || from < Math.min(limit, position + window)) {
      long stretch = Math.min(limit, source.stretchEnd(from)) - from;
      // Leaves no sliver for a request of its own.
      int length = (int) (stretch <= size + size / 2 ? stretch : size);
      if (!memory.tryTake(length)) {
        if (!chunks.isEmpty()) {
          break;
        }
        length = Math.min(length, Memory.PAGE);
        memory.take(length);
      }
      chunks.add(Chunk.fetch(source, from, length, memory));
      from += length;
    }
    nextTopUp = position + SMALLEST_FETCH;
  }

  private void dropFirst() {
    Chunk chunk = chunks.removeFirst();
    current = null;
    // Finishing a small range is cheaper than the new connection that breaking it off would cost.
    if (chunk.length > EFFICIENT_FETCH) {
      chunk.cancel();
    }
    memory.giveBack(chunk.length);
    chunk.release();
  }
}
