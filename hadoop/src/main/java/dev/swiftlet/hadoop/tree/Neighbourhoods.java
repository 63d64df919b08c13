package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.Names;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * One listing that answers for a whole run of new files, refreshed in the background while the run
 * lasts. It shows a directory's whole tree or, where that is crowded, the stretch that the run is
 * in.
 */
final class Neighbourhoods {
  private static final long BELIEVED_FOR = TimeUnit.MILLISECONDS.toNanos(1200);
  private static final long REFRESH_AFTER = TimeUnit.MILLISECONDS.toNanos(700);
  private static final int MOST_CROWDED = 64;

  private final Store store;

  /** Directories with too many names for one listing. */
  private final Set<String> crowded = new LinkedHashSet<>();

  private @Nullable Snapshot current;
  private @Nullable Snapshot coming;

  private final class Snapshot {
    final String directory;
    final Optional<String> after;
    final long taken = System.nanoTime();
    final Task<Neighbourhood> names;

    Snapshot(String directory, String key) {
      this.directory = directory;
      after = isCrowded(directory) ? Optional.of(Names.shortlyBefore(key)) : Optional.empty();
      names = Task.start(() -> new Neighbourhood(store, directory, after));
    }

    long age() {
      return System.nanoTime() - taken;
    }
  }

  Neighbourhoods(Store store) {
    this.store = store;
  }

  /**
   * Names that cover the key, if one listing can show them. {@code whileWaiting} runs before any
   * wait for the server.
   */
  Optional<Neighbourhood> around(String key, Runnable whileWaiting) throws IOException {
    while (true) {
      Snapshot snapshot = snapshot(key);
      if (!snapshot.names.isDone()) {
        whileWaiting.run();
      }
      Neighbourhood names = snapshot.names.get();
      if (snapshot.after.isPresent() || names.reachesEnd()) {
        return names.covers(key) ? Optional.of(names) : Optional.empty();
      }
      markCrowded(names.directory);
    }
  }

  private synchronized Snapshot snapshot(String key) throws IOException {
    if (coming != null && (coming.names.isDone() || !serves(current, key))) {
      current = coming;
      coming = null;
    }
    Snapshot last = current;
    if (last != null && serves(last, key)) {
      if (coming == null && last.age() > REFRESH_AFTER) {
        coming = new Snapshot(last.directory, key);
      }
      return last;
    }
    // A run that moves between directories, as a partitioned write does, is served from above them.
    String parent = Keys.parent(key);
    String directory =
        last == null || last.age() > 2 * BELIEVED_FOR
            ? parent
            : Keys.commonDirectory(last.directory, parent);
    current = new Snapshot(isCrowded(directory) ? parent : directory, key);
    return current;
  }

  private boolean serves(@Nullable Snapshot snapshot, String key) throws IOException {
    if (snapshot == null || snapshot.age() >= BELIEVED_FOR || snapshot.names.hasFailed()) {
      return false;
    }
    if (snapshot.after.isEmpty()) {
      return !crowded.contains(snapshot.directory) && Keys.isInside(key, snapshot.directory);
    }
    // A stretch says nothing of the directories between its own and the key.
    return Keys.parent(key).equals(snapshot.directory)
        && (snapshot.names.isDone()
            ? snapshot.names.get().covers(key)
            : Names.shortlyBefore(key).equals(snapshot.after.get()));
  }

  private boolean isCrowded(String directory) {
    return crowded.stream().anyMatch(known -> Keys.isInside(known + "/", directory));
  }

  private synchronized void markCrowded(String directory) {
    crowded.add(directory);
    if (crowded.size() > MOST_CROWDED) {
      crowded.remove(crowded.iterator().next());
    }
  }
}
