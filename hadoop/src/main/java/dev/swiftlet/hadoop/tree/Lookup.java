package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.OwnChanges;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.Optional;

/**
 * Finds what a path is: a file, a directory or nothing. A HEAD finds a file and a listing the rest,
 * so the listing goes out beside the HEAD unless a file is likely.
 */
public final class Lookup {
  private final Store store;
  private final FileGuesses guesses = new FileGuesses();

  Lookup(Store store) {
    this.store = store;
  }

  /** Throws if the container itself is missing. */
  public Optional<Entry> find(String key) throws IOException {
    return find(key, probe(key));
  }

  /** The same for a caller that goes on to a directory's contents, which then replace the probe. */
  Optional<Entry> find(String key, Contents contents) throws IOException {
    return find(key, contents::first);
  }

  private Optional<Entry> find(String key, Io.Call<Optional<Entry>> firstChild) throws IOException {
    OwnChanges changes = store.changes();
    if (changes.hasWritten(key) || changes.hasDeletedUnder(key)) {
      return find(key, firstChild, changes.hasWritten(key));
    }
    Optional<Entry> found = find(key, firstChild, guesses.isLikelyFile(key));
    guesses.learn(key, found.isPresent() && !found.get().isDirectory());
    return found;
  }

  /** For a name that is expected to be free, where both requests will be needed. */
  public Optional<Entry> findLikelyAbsent(String key) throws IOException {
    return find(key, probe(key), false);
  }

  public Entry get(String key) throws IOException {
    return find(key).orElseThrow(() -> store.notFound(key));
  }

  private Io.Call<Optional<Entry>> probe(String key) {
    return () -> Scan.first(store, key + "/");
  }

  private Optional<Entry> find(String key, Io.Call<Optional<Entry>> firstChild, boolean headFirst)
      throws IOException {
    if (key.isEmpty()) {
      store.container().info();
      return Optional.of(Entry.implied(""));
    }
    if (!store.canExist(key)) {
      return Optional.empty();
    }
    Io.Call<Optional<Entry>> child = headFirst ? firstChild : Task.start(firstChild)::get;
    Optional<Entry> object = store.head(key);
    if (object.isPresent()) {
      return Optional.of(
          object.get().mayBeBareMarker() && hasChild(child)
              ? object.get().asMarker()
              : object.get());
    }
    return child.call().map(first -> first.key().equals(key + "/") ? first : Entry.implied(key));
  }

  /** Whether an object that was just read is a directory's marker. */
  public boolean isMarker(Entry object) throws IOException {
    return object.isDirectory() || (object.mayBeBareMarker() && hasChild(probe(object.key())));
  }

  /** Whether a file, and not a marker, has this name. */
  boolean isFile(String key) throws IOException {
    Optional<Entry> object = store.head(key);
    return object.isPresent() && !isMarker(object.get());
  }

  private static boolean hasChild(Io.Call<Optional<Entry>> probe) throws IOException {
    try {
      return probe.call().isPresent();
    } catch (AccessDeniedException mayReadButNotList) {
      return false;
    }
  }
}
