package dev.swiftlet.hadoop.store;

import dev.swiftlet.client.Md5;
import dev.swiftlet.client.ObjectChangedException;
import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Parallel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Another tool's large file. It has no pin of its own, so a rename or delete pins it while it runs,
 * under a name made from the ETag. Pins outlive only a crash or a race, and then stop the freeing.
 */
public final class ForeignLargeFile implements LargeFile {
  public static final String UPLOAD_PREFIX = "foreign-";

  private final Store store;
  private final Entry entry;
  private final ForeignSegments segments;
  private final Upload notes;

  ForeignLargeFile(Store store, Entry entry) throws IOException {
    this.store = store;
    this.entry = entry;
    segments = new ForeignSegments(store, entry);
    notes = new Upload(store.container(), uploadId(entry));
  }

  public static String uploadId(Entry file) {
    return UPLOAD_PREFIX + Md5.of(file.info().orElseThrow().dynamicPrefix().orElse(file.etag()));
  }

  @Override
  public Optional<Io.Action> share(String targetKey) throws IOException {
    if (segments.mayBeOurs() || !segments.areOutOfReach()) {
      return Optional.empty();
    }
    Pin source = pinOf(entry.key());
    Pin target = pinOf(targetKey);
    Parallel.all(source::write, target::write);
    if (!isStillAt(entry.key())) {
      target.drop();
      throw new ObjectChangedException(store.describe(entry.key()));
    }
    // Copied aside first: RGW has no condition for it, and the source may be replaced meanwhile.
    String aside =
        copyAside().orElseThrow(() -> new ObjectChangedException(store.describe(entry.key())));
    store.container().manifests().copy(aside, store.container(), targetKey);
    store.container().delete(aside);
    return Optional.of(() -> {
      source.drop();
      if (isAlone(source, target)) {
        target.drop();
      }
    });
  }

  @Override
  public Io.Action prepareRemoval() throws IOException {
    if (segments.mayBeOurs() || store.uploads().keepsVersions()) {
      return () -> {};
    }
    // A rename that ends after this keeps its pin; one that ended before has taken the source away.
    Pin removal = Pin.first(notes, store.container(), entry.key());
    removal.write();
    boolean present = isStillAt(entry.key());
    Optional<String> aside = present && segments.areHidden() ? copyAside() : Optional.empty();
    return () -> {
      Pin own = pinOf(entry.key());
      if (present && isAlone(own, removal)) {
        if (aside.isPresent()) {
          store.container().manifests().deleteWithSegments(aside.get());
        } else {
          segments.free();
        }
      }
      List<String> done = new ArrayList<>(List.of(own.key(), removal.key()));
      aside.ifPresent(done::add);
      store.container().deleteAll(done, done.size());
    };
  }

  private Optional<String> copyAside() throws IOException {
    String aside = notes.key("manifest." + Upload.randomName());
    store.container().manifests().copy(entry.key(), store.container(), aside);
    if (isStillAt(aside)) {
      return Optional.of(aside);
    }
    store.container().delete(aside);
    return Optional.empty();
  }

  private boolean isStillAt(String key) throws IOException {
    return store
        .headNewest(key)
        .filter(now ->
            now.kind() == Entry.Kind.LARGE && now.info().orElseThrow().meta(Stamp.NAME).isEmpty())
        .filter(now -> uploadId(now).equals(notes.id()))
        .isPresent();
  }

  /** Whether the listing is recent enough to show the second pin, and shows none but these. */
  private boolean isAlone(Pin allowed, Pin expected) throws IOException {
    List<String> pins = new ArrayList<>(notes.listNotes());
    pins.removeIf(key -> !key.startsWith(notes.key(Upload.PIN)) || key.equals(allowed.key()));
    return pins.equals(List.of(expected.key()));
  }

  private Pin pinOf(String key) {
    return new Pin(notes, Md5.of(key), "", store.container().name(), key);
  }
}
