package dev.swiftlet.hadoop.read;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Parallel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads exact ranges with no stream position, cutting a long one into parallel requests. */
final class RangeReader {
  static final int LANES = 16;

  private static final int SMALLEST_PIECE = 1 << 20;
  private static final int LARGEST_PIECE = 8 << 20;
  static final int CHECKED_TRIES = 4;

  /** What one request fetches. */
  static final class Piece {
    final long offset;
    final int length;

    Piece(long offset, int length) {
      this.offset = offset;
      this.length = length;
    }
  }

  private RangeReader() {}

  static void readFully(Source source, long position, byte[] buffer, int offset, int length)
      throws IOException {
    Io.Action read =
        () -> {
          try (BorrowedArray target = new BorrowedArray(buffer)) {
            Parallel.forEach(
                cut(source, position, position + length, length),
                LANES,
                piece ->
                    source.read(
                        piece.offset,
                        piece.length,
                        target.from(offset + (int) (piece.offset - position))));
          }
        };
    if (length == source.length()) {
      untilIntact(source, read, check -> check.update(buffer, offset, length));
    } else {
      read.run();
    }
  }

  /** Reads a whole file that nobody has seen yet, again if it arrived damaged. */
  static void untilIntact(Source source, Io.Action read, Consumer<ContentCheck> feed)
      throws IOException {
    for (int tries = 0; tries < CHECKED_TRIES; tries++) {
      read.run();
      Optional<ContentCheck> check = source.newCheck();
      check.ifPresent(feed);
      if (check.map(ContentCheck::matches).orElse(true)) {
        return;
      }
    }
    throw ContentCheck.mismatch(source.name());
  }

  /** Cuts a span evenly, into pieces that keep the lanes busy with {@code total} bytes to fetch. */
  static List<Piece> cut(Source source, long start, long end, long total) throws IOException {
    long target = Math.max(SMALLEST_PIECE, Math.min(LARGEST_PIECE, total / LANES));
    List<Piece> pieces = new ArrayList<>();
    for (long from = start; from < end; ) {
      long stretch = Math.min(end, source.stretchEnd(from)) - from;
      int length = (int) (stretch / ((stretch + target - 1) / target));
      pieces.add(new Piece(from, length));
      from += length;
    }
    return pieces;
  }
}
