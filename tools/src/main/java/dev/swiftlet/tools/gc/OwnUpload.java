package dev.swiftlet.tools.gc;

import dev.swiftlet.client.Container;
import dev.swiftlet.client.Listed;
import dev.swiftlet.client.ObjectChangedException;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.Segment;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.ForeignSegments;
import dev.swiftlet.hadoop.store.Pin;
import dev.swiftlet.hadoop.store.Upload;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Drops the dead pins of one upload, and frees it once nothing claims it. */
final class OwnUpload {
  private final Sweep sweep;
  private final ListedUpload listed;
  private final Upload upload;
  private final Container area;

  OwnUpload(Sweep sweep, ListedUpload listed) {
    this.sweep = sweep;
    this.listed = listed;
    upload = listed.upload();
    area = upload.container();
  }

  List<Garbage> sweep() throws IOException {
    List<Listed> pins = listed.named(Upload.PIN);
    List<Listed> dead = new ArrayList<>();
    for (Listed pin : pins) {
      if (isDead(pin)) {
        dead.add(pin);
      }
    }
    // Pins go first: a writer that wakes up now finds its own missing, and gives up.
    sweep.remove(area, dead);
    // Without a pin there is no telling which directory the file was in.
    boolean covered = !pins.isEmpty() || sweep.directory().isEmpty();
    if (covered
        && dead.size() == pins.size()
        && listed.lines().stream().allMatch(sweep::isOld)
        && !isClaimed(sweep.deletes() ? List.of() : dead)) {
      sweep.remove(area, listed.lines());
      return List.of(
          Garbage.of(Garbage.Kind.SEGMENTS, area.describe(upload.key("")), listed.lines()));
    }
    return dead.stream().map(listed::asNote).toList();
  }

  private boolean isDead(Listed pin) throws IOException {
    if (!sweep.isOld(pin)) {
      return false;
    }
    Optional<String> file = listed.fileOf(pin, sweep.store().container()).filter(sweep::covers);
    return file.isPresent() && !mayNeed(file.get(), pin) && !sweep.isYoungNow(area, pin.name());
  }

  /** Whether what has the name now may depend on this pin. */
  private boolean mayNeed(String key, Listed pin) throws IOException {
    Optional<Entry> file = sweep.store().headNewest(key);
    Optional<ObjectInfo> manifest = file.flatMap(Entry::info).filter(ObjectInfo::isLarge);
    if (manifest.isEmpty()) {
      return false;
    }
    Optional<Pin> own = Pin.of(sweep.store().container(), key, manifest.get());
    if (own.isEmpty()) {
      return mayUseSegments(file.get());
    }
    // The file may have been renamed away and back, and be held by a later pin.
    return own.get().upload().id().equals(upload.id())
        && (own.get().key().equals(pin.name()) || !area.has(own.get().key()));
  }

  /** For a manifest with no stamp: another tool's, or ours after another tool's POST. */
  private boolean mayUseSegments(Entry file) throws IOException {
    try {
      ForeignSegments segments = new ForeignSegments(sweep.store(), file);
      return segments.areHidden()
          ? segments.mayBeOurs() || file.etag().equals(etagOfSegments())
          : segments.include(upload);
    } catch (FileNotFoundException | ObjectChangedException replacedMeanwhile) {
      return true;
    }
  }

  private String etagOfSegments() {
    return Segment.etagOf(
        listed.named(Upload.SEGMENT).stream()
            .map(
                line -> new Segment(area.name(), line.name(), line.etag().orElse(""), line.bytes()))
            .toList());
  }

  /**
   * Follows the file's renames by name. A rename writes its note before its source disappears, so
   * one that emptied a pin's path is found here, whatever the listing has missed.
   */
  private boolean isClaimed(List<Listed> ignored) throws IOException {
    Deque<String> tokens = new ArrayDeque<>(List.of(Upload.ORIGINAL));
    upload.listNotes().forEach(key -> tokens.add(key.substring(key.lastIndexOf('.') + 1)));
    Set<String> seen = new HashSet<>();
    for (String token = tokens.poll(); token != null; token = tokens.poll()) {
      if (!seen.add(token)) {
        continue;
      }
      String pin = upload.key(Upload.PIN + token);
      String left = upload.key(Upload.LEFT + token);
      // In this order, since a rename writes the note before it drops the pin.
      if ((ignored.stream().noneMatch(line -> line.name().equals(pin)) && area.has(pin))
          || sweep.isYoungNow(area, left)) {
        return true;
      }
      listed.read(left).ifPresent(tokens::add);
    }
    return false;
  }
}
