package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.OwnChanges;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.ParentNotDirectoryException;

/**
 * What {@code create} must know first: is the name taken, and is a file in the way above it? A
 * recent listing is believed only where it says that the way is clear.
 */
public final class CreateChecks {
  private final Store store;
  private final Lookup lookup;
  private final Neighbourhoods neighbourhoods;

  CreateChecks(Store store, Lookup lookup) {
    this.store = store;
    this.lookup = lookup;
    neighbourhoods = new Neighbourhoods(store);
  }

  /**
   * Throws unless a file may be written here.
   *
   * @return the file that would be replaced
   */
  public Optional<Entry> check(String key, boolean overwrite) throws IOException {
    if (key.isEmpty()) {
      throw new FileAlreadyExistsException(store.describe(key) + " is a directory");
    }
    store.checkWritable(key);
    // RGW ignores If-None-Match, so only a fresh answer can protect another writer's file.
    Task<Optional<Entry>> fresh =
        overwrite || Keys.isInAttempt(key)
            ? Task.done(Optional.empty())
            : Task.start(() -> store.headNewest(key));
    Optional<Entry> existing;
    try {
      existing = mayBeTaken(key) || fresh.get().isPresent() ? lookup.find(key) : Optional.empty();
    } catch (AccessDeniedException mayWriteButNotList) {
      existing = fresh.get();
    }
    if (existing.isPresent() && existing.get().isDirectory()) {
      throw new FileAlreadyExistsException(store.describe(key) + " is a directory");
    }
    if (existing.isPresent() && !overwrite) {
      throw new FileAlreadyExistsException(store.describe(key) + " already exists");
    }
    return existing;
  }

  /** Throws if any directory above the key is a file. */
  void checkAncestors(List<String> ancestors) throws IOException {
    Parallel.forEach(
        ancestors,
        store.width(),
        ancestor -> {
          if (lookup.isFile(ancestor)) {
            throw new ParentNotDirectoryException(
                store.describe(ancestor) + " is a file, not a directory");
          }
        });
  }

  /** The directories above a key, nearest first, in which this JVM has written nothing. */
  List<String> unprovenAncestors(String key) {
    List<String> unproven = Keys.ancestors(key);
    unproven.removeIf(ancestor -> store.changes().hasWrittenUnder(ancestor + "/"));
    return unproven;
  }

  private boolean mayBeTaken(String key) throws IOException {
    List<String> unproven = unprovenAncestors(key);
    AtomicReference<Task<Boolean>> clearAbove = new AtomicReference<>();
    // The listing may show that these were not needed, but a new directory saves a round trip.
    Runnable askAbove =
        () -> {
          if (clearAbove.get() == null && !unproven.isEmpty()) {
            clearAbove.set(
                Task.start(
                    () -> !Parallel.map(unproven, store.width(), lookup::isFile).contains(true)));
          }
        };
    Optional<Neighbourhood> around = neighbourhoods.around(key, askAbove);
    if (around.isEmpty()) {
      return true;
    }
    Neighbourhood names = around.get();
    List<String> suspects = suspects(unproven, names);
    Task<Boolean> asked = clearAbove.get();
    if (!suspects.isEmpty() && (asked == null || !asked.get())) {
      checkAncestors(suspects);
    }
    OwnChanges own = store.changes();
    return names.has(key)
        || names.hasUnder(key + "/")
        || own.hasWritten(key)
        || own.hasWrittenUnder(key + "/");
  }

  /** Those of the ancestors that the listing does not clear of being a file. */
  private List<String> suspects(List<String> ancestors, Neighbourhood names) {
    List<String> suspects = new ArrayList<>();
    for (String ancestor : ancestors) {
      // Above a directory that holds anything, one more file makes nothing worse.
      if (names.hasUnder(ancestor + "/") && Keys.isInside(ancestor + "/", names.directory)) {
        break;
      }
      if (!Keys.isInside(ancestor, names.directory)
          || names.has(ancestor)
          || store.changes().hasWritten(ancestor)) {
        suspects.add(ancestor);
      }
    }
    return suspects;
  }
}
