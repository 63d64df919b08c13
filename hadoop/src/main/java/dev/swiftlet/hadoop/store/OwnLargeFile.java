package dev.swiftlet.hadoop.store;

import dev.swiftlet.client.ObjectChangedException;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.Segment;
import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A large file that the connector wrote. Its segments are held by pins. */
final class OwnLargeFile implements LargeFile {
  private final Store store;
  private final Entry entry;
  private final ObjectInfo info;
  private final Stamp stamp;
  private final Pin pin;
  private final int segmentCount;

  OwnLargeFile(Store store, Entry entry, Pin pin) {
    this.store = store;
    this.entry = entry;
    this.pin = pin;
    info = entry.info().orElseThrow();
    stamp = Stamp.of(info).orElseThrow();
    segmentCount = stamp.layout().bounds(entry.length()).length - 1;
  }

  @Override
  public Optional<Io.Action> share(String targetKey) throws IOException {
    Pin child = pin.child(targetKey);
    Optional<List<Segment>> segments;
    try {
      Task<Optional<List<Segment>>> reading = Task.start(this::segments);
      Parallel.all(child::write, () -> pin.markLeft(child));
      // From here on, whoever removes the source sees the mark. This catches those who came before.
      checkUnchanged();
      segments = reading.get();
    } catch (ObjectChangedException | FileNotFoundException e) {
      child.drop();
      throw e;
    }
    if (segments.isEmpty()) {
      child.drop();
      return Optional.empty();
    }
    Map<String, String> headers = info.writableHeaders();
    headers.put(Store.CONTENT_TYPE, info.contentType());
    stamp.heldBy(child).addTo(headers);
    store.container().manifests().put(targetKey, segments.get(), headers, child::checkHeld);
    return Optional.of(pin::drop);
  }

  @Override
  public Io.Action prepareRemoval() {
    Task<Boolean> versioned = Task.start(store.uploads()::keepsVersions);
    return () -> {
      if (!versioned.get()) {
        pin.release(segmentCount, store.width());
      }
    };
  }

  private void checkUnchanged() throws IOException {
    Entry now = store.headNewest(entry.key()).orElseThrow(() -> store.notFound(entry.key()));
    Optional<String> held =
        Pin.of(store.container(), entry.key(), now.info().orElseThrow()).map(Pin::key);
    if (!held.equals(Optional.of(pin.key()))) {
      throw new ObjectChangedException(store.describe(entry.key()));
    }
  }

  /** From the listing, since RGW shows no manifest; from the manifest when the listing lags. */
  private Optional<List<Segment>> segments() throws IOException {
    Optional<List<Segment>> listed = pin.upload().listSegments(entry.etag(), segmentCount);
    if (listed.isPresent()) {
      return listed;
    }
    return store
        .container()
        .manifests()
        .read(entry.key(), info)
        .filter(segments ->
            segments.stream().allMatch(segment -> segment.key().startsWith(pin.upload().key(""))));
  }
}
