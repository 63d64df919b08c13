package dev.swiftlet.hadoop.read;

import dev.swiftlet.client.ByteRange;
import dev.swiftlet.client.Download;
import dev.swiftlet.client.ObjectChangedException;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.http.Reply;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Pin;
import dev.swiftlet.hadoop.store.Route;
import dev.swiftlet.hadoop.store.Stamp;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.store.Upload;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file from the store. Our large files are read from their segments, whose names are never
 * reused, which spares the proxy the manifest for every range.
 */
final class ObjectSource implements Source {
  /** For a server that hashes leading ranges, a segment this long costs more than a request. */
  private static final int LONG_SEGMENT = 8 << 20;

  private static final int SEGMENT_HEAD = 64 << 10;

  private final Store store;
  private final String key;
  private final long length;
  private final Route.Finder routes;
  private volatile String etag;
  private volatile @Nullable ObjectInfo info;
  private volatile @Nullable Segments segments;

  private static final class Segments {
    final Upload upload;
    final long[] bounds;

    Segments(Upload upload, long[] bounds) {
      this.upload = upload;
      this.bounds = bounds;
    }

    int indexOf(long offset) {
      int found = Arrays.binarySearch(bounds, offset);
      return found >= 0 ? found : -found - 2;
    }
  }

  /** With an empty ETag, the first answer fixes the version. */
  ObjectSource(Store store, Entry file, Route.Finder routes) throws IOException {
    this.store = store;
    this.routes = routes;
    key = file.key();
    length = file.length();
    etag = file.etag();
    if (file.info().isPresent()) {
      learn(file.info().get());
    }
  }

  @Override
  public String name() {
    return store.describe(key);
  }

  @Override
  public long length() {
    return length;
  }

  @Override
  public Optional<Object> identity() {
    return etag.isEmpty()
        ? Optional.empty()
        : Optional.of(List.of(store.changes(), key, etag, length));
  }

  @Override
  public long stretchEnd(long offset) throws IOException {
    Segments known = segments;
    long end = known == null ? length : stretchEnd(known, offset);
    return Math.min(end, routes.from(offset).end);
  }

  private long stretchEnd(Segments known, long offset) throws IOException {
    int index = known.indexOf(offset);
    long end = known.bounds[index + 1];
    boolean startsLongSegment = offset == known.bounds[index] && end - offset >= LONG_SEGMENT;
    return startsLongSegment && store.container().client().capabilities().hashesLeadingRanges()
        ? offset + SEGMENT_HEAD
        : end;
  }

  @Override
  public Optional<ContentCheck> newCheck() {
    return Optional.ofNullable(info).flatMap(ContentCheck::of);
  }

  @Override
  public void read(long offset, int count, ByteSink sink) throws IOException {
    Progress progress = new Progress(offset, sink);
    long end = offset + count;
    for (Segments known = segments; known != null && progress.position < end; known = segments) {
      int index = known.indexOf(progress.position);
      long start = known.bounds[index];
      long next = known.bounds[index + 1];
      ByteRange range =
          ByteRange.at(progress.position - start, Math.min(end, next) - progress.position);
      try {
        known
            .upload
            .container()
            .download(known.upload.segmentKey(index), range)
            .ofVersion("", next - start)
            .near(routes.from(progress.position).gatewayHosts)
            .into(progress::take);
      } catch (FileNotFoundException gone) {
        // The manifest tells whether the file was deleted, replaced or written again unchanged.
        segments = null;
      }
    }
    if (progress.position < end) {
      readByName(ByteRange.at(progress.position, end - progress.position), progress);
    }
  }

  private void readByName(ByteRange range, Progress progress) throws IOException {
    Download download = store.container().download(key, range).ofVersion(etag, length);
    download.near(routes.from(progress.position).gatewayHosts);
    if (etag.isEmpty() && store.wantsNewest(key)) {
      download.newest();
    }
    try {
      download.into(
          new Download.Receiver() {
            @Override
            public void start(ObjectInfo answer, long offset, long count) throws IOException {
              learn(answer);
            }

            @Override
            public int receive(Reply body, long limit) throws IOException {
              return progress.take(body, limit);
            }
          });
    } catch (FileNotFoundException e) {
      throw store.notFound(key);
    }
  }

  private synchronized void learn(ObjectInfo answer) throws IOException {
    if (!etag.isEmpty() && !etag.equals(answer.etag())) {
      throw new ObjectChangedException(name());
    }
    if (info == null) {
      etag = answer.etag();
      info = answer;
      segments =
          Pin.of(store.container(), key, answer)
              .map(pin ->
                  new Segments(
                      pin.upload(), Stamp.of(answer).orElseThrow().layout().bounds(length)))
              .orElse(null);
    }
  }

  private static final class Progress {
    final ByteSink sink;
    long position;

    Progress(long position, ByteSink sink) {
      this.position = position;
      this.sink = sink;
    }

    int take(Reply body, long limit) throws IOException {
      int count = sink.fill(body::read, (int) limit);
      position += count;
      return count;
    }
  }
}
