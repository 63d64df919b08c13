package dev.swiftlet.hadoop.read;

import static dev.swiftlet.hadoop.cache.CachedFile.PAGE;

import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.hadoop.buffer.Memory;
import dev.swiftlet.hadoop.cache.BlockCache;
import dev.swiftlet.hadoop.cache.CachedFile;
import dev.swiftlet.hadoop.cache.Version;
import dev.swiftlet.hadoop.store.Part;
import dev.swiftlet.hadoop.store.Stamp;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Serves what the disk cache has of a file, and stores what it has to fetch. */
final class CachedSource implements Source {
  private final Source origin;
  private final CachedFile cached;
  private final boolean own;

  private CachedSource(Source origin, CachedFile cached, boolean own) {
    this.origin = origin;
    this.cached = cached;
    this.own = own;
  }

  /** The origin itself, if the file cannot be cached. The server must just have given the info. */
  static Source over(Source origin, BlockCache cache, Store store, String key, ObjectInfo info)
      throws IOException {
    Optional<Stamp> stamp = Stamp.of(info);
    Optional<Version> version =
        stamp.isPresent()
            ? Optional.of(
                Version.ofOwn(store.container(), info.etag(), info.length(), stamp.get().crc32c()))
            : Version.ofForeign(store.container(), key, info);
    return version.isPresent() && mayReadSegments(origin, store, key, info)
        ? new CachedSource(origin, cache.file(version.get()), stamp.isPresent())
        : origin;
  }

  /**
   * A server answers the HEAD of a large object without asking whether its segments may be read.
   */
  private static boolean mayReadSegments(Source origin, Store store, String key, ObjectInfo info)
      throws IOException {
    if (!info.isLarge()) {
      return true;
    }
    Set<String> checked = new HashSet<>(Set.of(store.container().name()));
    try {
      List<Part> parts = Part.of(store.container(), key, info);
      if (parts.isEmpty() && info.length() > 0) {
        // RGW hides the segments of another tool's SLO, so only reading from one can tell.
        origin.read(0, 1, ByteSink.into(new byte[1], 0));
      }
      for (Part part : parts) {
        if (checked.add(part.container.name()) && part.container.head(part.key, false).isEmpty()) {
          return false;
        }
      }
      return true;
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      // The read meets the same refusal, and words it.
      return false;
    }
  }

  @Override
  public String name() {
    return origin.name();
  }

  @Override
  public long length() {
    return origin.length();
  }

  @Override
  public Optional<Object> identity() {
    return origin.identity();
  }

  @Override
  public long stretchEnd(long offset) throws IOException {
    return origin.stretchEnd(offset);
  }

  @Override
  public Optional<ContentCheck> newCheck() {
    return origin.newCheck().map(check -> CachedCheck.over(check, cached, own));
  }

  @Override
  public void read(long offset, int length, ByteSink sink) throws IOException {
    Transfer transfer = new Transfer(offset, offset + length, sink);
    while (transfer.position < transfer.end) {
      try {
        transfer.position += sink.fill(transfer::fromDisk, transfer.left());
      } catch (MissException miss) {
        transfer.fromOrigin();
      }
    }
  }

  private long pageStart(long position) {
    return position - position % PAGE;
  }

  private long pageEnd(long end) {
    return Math.min(length(), pageStart(end + PAGE - 1));
  }

  private static final class MissException extends IOException {
    private static final long serialVersionUID = 1;
  }

  /**
   * One range on its way to a sink. The cache deals in whole pages, which it may begin or end in.
   */
  private final class Transfer {
    final long end;
    final ByteSink sink;
    long position;

    /** Pages that the sink takes only some of, or that are on their way to the disk. */
    private byte[] held = new byte[0];

    private long heldStart;
    private int heldLength;

    Transfer(long position, long end, ByteSink sink) {
      this.position = position;
      this.end = end;
      this.sink = sink;
    }

    int left() {
      return (int) (end - position);
    }

    int fromDisk(byte[] buffer, int offset, int most) throws MissException {
      if (!holdsPosition()) {
        int whole = position + most == length() ? most : most - most % PAGE;
        if (position % PAGE == 0 && whole > 0) {
          return hit(cached.read(position, buffer, offset, whole));
        }
        int size = (int) (pageEnd(position + 1) - pageStart(position));
        hold(pageStart(position), size);
        heldLength = hit(cached.read(heldStart, held, 0, size));
      }
      return fromHeld(buffer, offset, most);
    }

    /** Fetches up to the next page that is cached, in one request. */
    void fromOrigin() throws IOException {
      long from = pageStart(position);
      long to = cached.nextPresent(from + PAGE, pageEnd(end));
      int count = (int) Math.min(to - from, 1 << 30);
      int batch = Math.min(count, Memory.PAGE);
      hold(from, batch);
      origin.read(
          from,
          count,
          (supply, limit) -> {
            int taken = supply.read(held, heldLength, Math.min(limit, batch - heldLength));
            heldLength += taken;
            if (heldLength == batch || heldStart + heldLength == from + count) {
              passOn();
            }
            return taken;
          });
    }

    private void passOn() throws IOException {
      cached.write(heldStart, held, heldLength);
      while (position < end && holdsPosition()) {
        position += sink.fill(this::fromHeld, left());
      }
      hold(heldStart + heldLength, 0);
    }

    private void hold(long start, int capacity) {
      held = held.length < capacity ? new byte[capacity] : held;
      heldStart = start;
      heldLength = 0;
    }

    private boolean holdsPosition() {
      return position >= heldStart && position < heldStart + heldLength;
    }

    private int fromHeld(byte[] buffer, int offset, int most) {
      int count = (int) Math.min(most, heldStart + heldLength - position);
      System.arraycopy(held, (int) (position - heldStart), buffer, offset, count);
      return count;
    }

    private int hit(int count) throws MissException {
      if (count == 0) {
        throw new MissException();
      }
      return count;
    }
  }
}
