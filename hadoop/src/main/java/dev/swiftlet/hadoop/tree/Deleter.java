package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Removal;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.fs.PathIsNotEmptyDirectoryException;

/** Deletes files and trees. A manifest always goes before its segments. */
public final class Deleter {
  private final Store store;
  private final Lookup lookup;
  private final Directories directories;

  Deleter(Store store, Lookup lookup, Directories directories) {
    this.store = store;
    this.lookup = lookup;
    this.directories = directories;
  }

  /** As {@link FileSystem#delete}. The root is never deleted. */
  public boolean delete(String key, boolean recursive) throws IOException {
    Task<Boolean> onlyChild = directories.isOnlyChild(key);
    Contents contents = new Contents(store, key + "/");
    Optional<Entry> found;
    try {
      found = recursive ? lookup.find(key, contents) : lookup.find(key);
    } catch (NoSuchContainerException e) {
      return false;
    }
    if (found.isEmpty()) {
      return false;
    }
    Entry entry = found.get();
    if (entry.isDirectory() && !recursive && hasContent(key)) {
      throw new PathIsNotEmptyDirectoryException(store.describe(key));
    }
    if (key.isEmpty()) {
      return !hasContent(key);
    }
    // A listing that the delete overtook would need a HEAD to be put right.
    onlyChild.settle();
    Parallel.all(
        () -> {
          if (entry.isDirectory() && recursive) {
            deleteAll(contents, other -> true);
          }
          // Without recursion only markers go, whatever was written since the check.
          List<Entry> own = new ArrayList<>(entry.key().equals(key) ? List.of(entry) : List.of());
          if (entry.isDirectory() && !recursive) {
            own.add(Entry.implied(key));
          }
          remove(own);
        },
        () -> directories.keepParent(key, onlyChild));
    return true;
  }

  /** Deletes the chosen keys under a prefix, a page at a time, and keeps no parent. */
  public void deleteUnder(String prefix, Predicate<String> chosen) throws IOException {
    deleteAll(new Scan(store, ListQuery.under(prefix)), chosen);
  }

  private void deleteAll(Pages pages, Predicate<String> chosen) throws IOException {
    List<Entry> segmentFolders = new ArrayList<>();
    for (List<Entry> page = pages.next(); !page.isEmpty(); page = pages.next()) {
      List<Entry> now = new ArrayList<>();
      for (Entry entry : page) {
        if (chosen.test(entry.key())) {
          // These sort before the manifests that need them.
          (Keys.isInSegmentFolder(entry.key()) ? segmentFolders : now).add(entry);
        }
      }
      remove(now);
    }
    remove(segmentFolders);
  }

  /** Deletes these objects, and frees the segments that nothing else needs. */
  public void remove(List<Entry> entries) throws IOException {
    List<Entry> large = new ArrayList<>();
    List<String> plain = new ArrayList<>();
    for (Entry entry : entries) {
      if (entry.mayHaveSegments()) {
        large.add(entry);
      } else {
        plain.add(entry.key());
      }
    }
    Parallel.forEach(
        large,
        store.width(),
        entry -> {
          Removal removal = Removal.prepare(store, entry);
          store.deleteAll(List.of(entry.key()));
          removal.finish();
        });
    store.deleteAll(plain);
  }

  private boolean hasContent(String key) throws IOException {
    Scan scan = new Scan(store, ListQuery.under(Keys.prefix(key)).probe(2));
    for (List<Entry> page = scan.next(); !page.isEmpty(); page = scan.next()) {
      if (page.stream().anyMatch(entry -> !entry.key().equals(key + "/"))) {
        return true;
      }
    }
    return false;
  }
}
