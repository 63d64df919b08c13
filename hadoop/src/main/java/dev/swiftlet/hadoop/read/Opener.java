package dev.swiftlet.hadoop.read;

import dev.swiftlet.client.ByteRange;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.hadoop.buffer.Memory;
import dev.swiftlet.hadoop.cache.BlockCache;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Route;
import dev.swiftlet.hadoop.store.Store;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.fs.FileSystem;

/**
 * Opens files: with no request if the caller has a status, and else with the first GET. With a
 * cache, either way starts with a HEAD, which shows the version and the right to read it.
 */
public final class Opener {
  private static final int FIRST_FETCH = 1 << 20;
  private static final int SMALLEST_FIRST_FETCH = 64 << 10;

  private final Store store;
  private final FileSystem.Statistics statistics;
  private final Route.Planner routes;

  public Opener(Store store, FileSystem.Statistics statistics, Route.Planner routes) {
    this.routes = routes;
    this.store = store;
    this.statistics = statistics;
  }

  /** Empty if no object has the name. The entry may still turn out to be a directory's marker. */
  public Optional<Opened> open(String key, ReadHints hints) throws IOException {
    Optional<BlockCache> cache = BlockCache.of(store.settings());
    if (cache.isPresent()) {
      Optional<Entry> found = store.head(key);
      return found.isEmpty()
          ? Optional.empty()
          : Optional.of(new Opened(found.get(), stream(cached(found.get(), cache.get()), hints)));
    }
    Memory memory = new Memory(store.settings().bufferMemory);
    boolean tailFirst = hints.policy == ReadHints.Policy.COLUMNAR;
    long size =
        Math.min(Math.min(FIRST_FETCH, memory.fairShare()), hints.splitEnd - hints.splitStart);
    ByteRange range =
        tailFirst
            ? ByteRange.last(Tails.SIZE)
            : ByteRange.at(hints.splitStart, Math.max(SMALLEST_FIRST_FETCH, size));
    FirstRead first = FirstRead.start(store, key, range, routes.first());
    Optional<Entry> entry;
    try {
      Optional<ObjectInfo> info = first.info();
      entry = info.isPresent() ? Optional.of(Entry.of(key, info.get())) : store.head(key);
    } catch (FileNotFoundException e) {
      return Optional.empty();
    }
    if (entry.isEmpty()) {
      return Optional.empty();
    }
    Source source = direct(entry.get());
    ReadAhead ahead = new ReadAhead(source, hints, memory, store.settings().readAhead);
    first
        .chunk()
        .ifPresent(chunk -> {
          if (tailFirst && Tails.holds(source, chunk.offset)) {
            Tails.keep(source, chunk);
          } else {
            ahead.adopt(chunk);
          }
        });
    return Optional.of(
        new Opened(entry.get(), new SwiftInputStream(source, ahead, memory, statistics)));
  }

  public SwiftInputStream open(Entry known, ReadHints hints) throws IOException {
    Optional<BlockCache> cache = BlockCache.of(store.settings());
    Optional<Entry> current = cache.isPresent() ? store.head(known.key()) : Optional.empty();
    boolean unchanged =
        current.isPresent()
            && current.get().length() == known.length()
            && (known.etag().isEmpty() || known.etag().equals(current.get().etag()));
    return stream(unchanged ? cached(current.get(), cache.get()) : direct(known), hints);
  }

  private Source direct(Entry file) throws IOException {
    return new ObjectSource(store, file, routes.forFile(file));
  }

  private Source cached(Entry current, BlockCache cache) throws IOException {
    return CachedSource.over(
        direct(current), cache, store, current.key(), current.info().orElseThrow());
  }

  private SwiftInputStream stream(Source source, ReadHints hints) {
    Memory memory = new Memory(store.settings().bufferMemory);
    return new SwiftInputStream(
        source,
        new ReadAhead(source, hints, memory, store.settings().readAhead),
        memory,
        statistics);
  }

  /** A stream, and what its first answer said of the object. */
  public static final class Opened {
    public final Entry entry;
    public final SwiftInputStream stream;

    Opened(Entry entry, SwiftInputStream stream) {
      this.entry = entry;
      this.stream = stream;
    }
  }
}
