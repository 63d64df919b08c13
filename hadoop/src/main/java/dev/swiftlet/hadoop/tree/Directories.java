package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.http.QuotaExceededException;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Attributes;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.slf4j.LoggerFactory;

/** Makes directories, and keeps one from vanishing with the last name that implied it. */
public final class Directories {
  /** A directory's own marker, a name, that name as a prefix, and one more. */
  private static final int ENOUGH_TO_SEE_ANOTHER = 4;

  private static final int MOST_VACATED = 256;

  /** The latest names removed without a marker for their parent, because it had other children. */
  private final Deque<String> vacated = new ArrayDeque<>();

  private final Store store;
  private final Lookup lookup;

  Directories(Store store, Lookup lookup) {
    this.store = store;
    this.lookup = lookup;
  }

  public void make(String key, int mode) throws IOException {
    if (!key.isEmpty()) {
      store.checkWritable(key + "/");
    }
    Ancestors ancestors = new Ancestors(store, lookup, key);
    ancestors.askAhead();
    try {
      Optional<Entry> existing = lookup.findLikelyAbsent(key);
      if (existing.isPresent() && !existing.get().isDirectory()) {
        throw new FileAlreadyExistsException(store.describe(key) + " is a file, not a directory");
      }
      if (existing.isPresent()) {
        return;
      }
    } catch (NoSuchContainerException e) {
      store.container().create(Optional.empty());
    }
    ancestors.check();
    if (!key.isEmpty()) {
      store.put(key + "/", new byte[0], Attributes.newDirectory().withMode(mode));
    }
  }

  /** Starts to find out whether the key's parent would vanish without it. */
  Task<Boolean> isOnlyChild(String key) {
    String parent = Keys.parent(key);
    if (parent.isEmpty()) {
      return Task.done(false);
    }
    return Task.start(() -> {
      Scan scan =
          new Scan(store, ListQuery.under(parent + "/").oneLevel().probe(ENOUGH_TO_SEE_ANOTHER));
      for (List<Entry> page = scan.next(); !page.isEmpty(); page = scan.next()) {
        if (page.stream()
            .anyMatch(entry -> !entry.path().equals(key) && !Keys.isInSegmentFolder(entry.key()))) {
          return false;
        }
      }
      return true;
    });
  }

  /** Gives the key's parent a marker if it needs one. */
  void keepParent(String key, Task<Boolean> isOnlyChild) throws IOException {
    try {
      boolean needsMarker = isOnlyChild.get();
      noteRemoval(key, needsMarker);
      if (needsMarker) {
        store.put(Keys.parent(key) + "/", new byte[0], Attributes.newDirectory());
      }
    } catch (QuotaExceededException | AccessDeniedException e) {
      // A full container must still let its files be deleted.
      LoggerFactory.getLogger(Directories.class).debug("No marker keeps {}", Keys.parent(key), e);
    }
  }

  /**
   * Siblings that are removed at the same time each count on the other to imply their parent. Hive
   * then renames onto their names, so for those the parent still counts as present.
   */
  synchronized boolean wasJustVacated(String key) {
    return vacated.contains(key);
  }

  private synchronized void noteRemoval(String key, boolean parentIsMarked) {
    vacated.removeIf(name -> name.equals(key) || Keys.isInside(name, key));
    if (!parentIsMarked) {
      vacated.addLast(key);
    }
    if (vacated.size() > MOST_VACATED) {
      vacated.removeFirst();
    }
  }
}
