package dev.swiftlet.tools.check;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.ObjectChangedException;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.tree.Pages;
import dev.swiftlet.hadoop.tree.Scan;
import dev.swiftlet.tools.location.SwiftLocation;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.ChecksumException;

/** Finds the files that cannot be read back as they were written. It changes nothing. */
public final class Fsck {
  /** Each file's segments are checked in parallel too. */
  private static final int FILES_AT_A_TIME = 8;

  private final SwiftLocation root;
  private final Store store;
  private final boolean reads;

  /** One thing that is wrong with a file. */
  public record Damage(String file, String problem) {}

  /**
   * What a check found.
   *
   * @param unreachable objects whose names no Hadoop path can express, which listings leave out
   */
  public record Report(long files, List<Damage> damage, List<String> unreachable) {}

  /** With {@code reads}, every file is also read and compared with its checksum. */
  public Fsck(SwiftLocation root, boolean reads) {
    this.root = root;
    this.reads = reads;
    store = root.fs().store();
  }

  public Report run() throws IOException {
    Entry top = root.fs().tree().lookup.get(root.key());
    // Not the listing that users see, which leaves some objects out.
    Pages pages =
        top.isDirectory()
            ? new Scan(store, ListQuery.under(Keys.prefix(root.key())))
            : root.fs().tree().lister.descendants(root.key());
    long count = 0;
    List<Damage> damage = new ArrayList<>();
    List<String> unreachable = new ArrayList<>();
    for (List<Entry> page = pages.next(); !page.isEmpty(); page = pages.next()) {
      List<Entry> files = new ArrayList<>();
      for (Entry entry : page) {
        if (!Keys.isPath(entry.path()) || (entry.key().endsWith("/") && entry.length() > 0)) {
          unreachable.add(store.describe(entry.key()));
        } else if (!entry.isDirectory()) {
          files.add(entry);
        }
      }
      count += files.size();
      Parallel.map(files, FILES_AT_A_TIME, this::check).forEach(damage::addAll);
    }
    return new Report(count, damage, unreachable);
  }

  private List<Damage> check(Entry listed) throws IOException {
    if (!listed.mayHaveSegments() && problemsOf(listed).isEmpty()) {
      return List.of();
    }
    Optional<Entry> file = store.headNewest(listed.key());
    if (file.isEmpty()) {
      return List.of();
    }
    List<String> problems = problemsOf(file.get());
    // A file that was deleted, renamed or replaced meanwhile has lost its segments rightly.
    boolean stands =
        !problems.isEmpty()
            && store
                .headNewest(listed.key())
                .filter(now -> now.etag().equals(file.get().etag()))
                .filter(now -> now.modified() == file.get().modified())
                .isPresent();
    return stands
        ? problems.stream().map(text -> new Damage(store.describe(listed.key()), text)).toList()
        : List.of();
  }

  private List<String> problemsOf(Entry file) throws IOException {
    try {
      List<String> problems =
          file.kind() == Entry.Kind.LARGE ? new SegmentCheck(store, file).run() : List.of();
      if (problems.isEmpty() && reads) {
        try (InputStream in = root.fs().open(root.fs().path(file.key()))) {
          in.transferTo(OutputStream.nullOutputStream());
        }
      }
      return problems;
    } catch (ChecksumException _) {
      return List.of("its content does not match its checksum");
    } catch (FileNotFoundException | ObjectChangedException e) {
      // An empty object with names under it is a directory's marker.
      return file.mayBeBareMarker() ? List.of() : List.of("it cannot be read: " + e.getMessage());
    }
  }
}
