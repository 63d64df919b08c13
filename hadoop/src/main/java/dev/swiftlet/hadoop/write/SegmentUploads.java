package dev.swiftlet.hadoop.write;

import dev.swiftlet.client.Segment;
import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Heartbeat;
import dev.swiftlet.hadoop.store.Pin;
import dev.swiftlet.hadoop.store.SegmentLayout;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.store.Upload;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.apache.hadoop.fs.PathIOException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Uploads one file's segments in parallel, under a pin, while the caller goes on writing. */
final class SegmentUploads {
  private static final Logger LOG = LoggerFactory.getLogger(SegmentUploads.class);
  private static final int LANES = 16;

  /** Bounds the disk that one stream's waiting segments take, once they have grown large. */
  private static final long MOST_WAITING = 1L << 30;

  /** Bounds the threads of all streams together. */
  private static final Semaphore JVM_LANES = new Semaphore(64, true);

  private final Store store;
  private final String key;
  private final Task<Pin> pin;
  private final Task<Heartbeat> pinned;
  private final List<Task<Segment>> segments = new ArrayList<>();
  private final Semaphore lanes = new Semaphore(LANES);
  private volatile boolean stopped;
  private volatile @Nullable Throwable failure;

  SegmentUploads(Store store, String key) {
    this.store = store;
    this.key = key;
    Task<Pin> chosen =
        Task.start(
            () -> Pin.original(Upload.fresh(store.uploads().place()), store.container(), key));
    pin = chosen;
    pinned =
        Task.start(() -> {
          Pin first = chosen.get();
          first.write();
          return new Heartbeat(first.upload().container(), first.key(), first.body());
        });
  }

  /** Takes over the spool. It waits while too many are on their way. */
  void send(Spool spool) throws IOException {
    int weight = (int) Math.max(1, Math.min(LANES / 2, spool.length() * LANES / MOST_WAITING));
    int index = segments.size();
    try {
      lanes.acquire(weight);
      checkHealthy(index);
      JVM_LANES.acquire();
    } catch (InterruptedException e) {
      throw Io.interrupted("writing " + store.describe(key));
    }
    segments.add(
        Task.start(() -> {
          try {
            return upload(index, spool);
          } catch (IOException | RuntimeException | Error e) {
            failure = e;
            throw e;
          } finally {
            JVM_LANES.release();
            lanes.release(weight);
            spool.discard();
          }
        }));
  }

  private void checkHealthy(int index) throws IOException {
    if (failure != null) {
      throw Task.rethrow(failure);
    }
    if (index >= SegmentLayout.MAX_SEGMENTS) {
      throw tooLarge(SegmentLayout.MAX_SEGMENTS);
    }
  }

  private Segment upload(int index, Spool spool) throws IOException {
    Upload upload = pin.get().upload();
    int allowed = upload.container().client().capabilities().maxSegments();
    if (index >= allowed) {
      throw tooLarge(allowed);
    }
    if (stopped) {
      throw new InterruptedIOException("The write of " + store.describe(key) + " was aborted");
    }
    String name = upload.segmentKey(index);
    String etag =
        upload.container().put(name, spool, Map.of(Store.CONTENT_TYPE, "application/octet-stream"));
    return new Segment(upload.container().name(), name, etag, spool.length());
  }

  private IOException tooLarge(int allowed) {
    return new PathIOException(
        store.describe(key),
        "The file needs more than " + allowed + " segments. Write it as several files");
  }

  /** Waits for all segments, and makes sure that the pin has held them throughout. */
  List<Segment> finish() throws IOException {
    List<Segment> done = new ArrayList<>();
    for (Task<Segment> segment : segments) {
      done.add(segment.get());
    }
    if (!pinned.get().finish()) {
      throw new PathIOException(
          store.describe(key),
          "The upload stood still so long that swiftlet gc took it. Write it again");
    }
    return done;
  }

  Pin pin() throws IOException {
    return pin.get();
  }

  /** Frees everything. No manifest may have been sent. */
  void free() {
    stopped = true;
    segments.forEach(Task::settle);
    pinned.settle();
    try {
      if (!pinned.hasFailed()) {
        pinned.get().stop();
      }
      if (!pin.hasFailed()) {
        Upload upload = pin.get().upload();
        upload.container().deleteAll(upload.segmentKeys(segments.size()), store.width());
        pin.get().drop();
      }
    } catch (IOException e) {
      LOG.warn(
          "The segments of the aborted {} were not freed; swiftlet gc reclaims them: {}",
          store.describe(key),
          e.toString());
    }
  }
}
