package dev.swiftlet.hadoop.fs;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.hadoop.locality.Locality;
import dev.swiftlet.hadoop.store.Attributes;
import dev.swiftlet.hadoop.store.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.jspecify.annotations.Nullable;

/**
 * Block locations for statuses. Planners list a directory and then ask file by file, so a file that
 * came from a listing is located together with its neighbours.
 */
final class Locations {
  private static final int LARGEST_BATCH = 512;

  private final Locality locality;

  Locations(Locality locality) {
    this.locality = locality;
  }

  /** A listed file's share of a batch. */
  interface Listed {
    List<BlockLocation> blocks() throws IOException;
  }

  /** Groups the files of a page, and sends nothing yet. */
  void group(List<FileStatus> page) {
    Batch batch = new Batch();
    for (FileStatus status : page) {
      if (status instanceof ObjectStatus && status.isFile() && status.getLen() > 0) {
        batch = batch.files.size() < LARGEST_BATCH ? batch : new Batch();
        ((ObjectStatus) status).locateBy(batch.add(Statuses.entryOf(status).orElseThrow()));
      }
    }
  }

  /** The blocks that touch a range, which must hold some of the file. */
  BlockLocation[] of(String key, FileStatus status, long start, long length) throws IOException {
    long end = start + Math.min(length, status.getLen() - start);
    FileStatus plain = status instanceof LocatedStatus ? ((LocatedStatus) status).plain() : status;
    Optional<Listed> listed =
        plain instanceof ObjectStatus ? ((ObjectStatus) plain).listed() : Optional.empty();
    List<BlockLocation> blocks =
        listed.isPresent()
            ? listed.get().blocks()
            : locality.locate(entry(key, status), start, end);
    // Copies, since callers such as Hive change them.
    return blocks.stream()
        .filter(block -> block.getOffset() < end && block.getOffset() + block.getLength() > start)
        .map(BlockLocation::new)
        .toArray(BlockLocation[]::new);
  }

  private static Entry entry(String key, FileStatus status) {
    return Statuses.entryOf(status)
        .filter(entry -> entry.key().equals(key))
        .orElseGet(() ->
            Entry.written(key, Entry.Kind.UNKNOWN, status.getLen(), "", Attributes.parse("")));
  }

  private final class Batch {
    private final List<Entry> files = new ArrayList<>();
    private @Nullable List<List<BlockLocation>> located;

    Listed add(Entry file) {
      int index = files.size();
      files.add(file);
      return () -> blocks(index);
    }

    private synchronized List<BlockLocation> blocks(int index) throws IOException {
      if (located == null) {
        located = locality.locate(files);
      }
      return requireNonNull(located.get(index));
    }
  }
}
