package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.OwnChanges;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Optional;
import org.apache.hadoop.fs.FileAlreadyExistsException;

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

  private boolean mayBeTaken(String key) throws IOException {
    Ancestors ancestors = new Ancestors(store, lookup, key);
    Optional<Neighbourhood> around = neighbourhoods.around(key, ancestors::askAhead);
    if (around.isEmpty()) {
      return true;
    }
    Neighbourhood names = around.get();
    ancestors.check(names);
    OwnChanges own = store.changes();
    return names.has(key)
        || names.hasUnder(key + "/")
        || own.hasWritten(key)
        || own.hasWrittenUnder(key + "/");
  }
}
