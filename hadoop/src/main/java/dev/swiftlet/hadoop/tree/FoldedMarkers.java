package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.Listed;
import dev.swiftlet.client.Names;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.OwnChanges;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The markers behind the directories of one listed page. A listing folds them away, and most
 * callers never ask for a directory's owner or time, so they are fetched when one first does.
 */
public final class FoldedMarkers {
  private static final int FEW = 4;

  private final Store store;
  private final List<String> keys;
  private @Nullable Map<String, Entry> markers;

  public FoldedMarkers(Store store, List<Entry> page) {
    this.store = store;
    keys = new ArrayList<>();
    for (Entry entry : page) {
      if (entry.isFolded()) {
        keys.add(entry.key());
      }
    }
  }

  /** The directory's marker, or else the directory as implied. */
  public synchronized Entry resolve(Entry folded) throws IOException {
    if (markers == null) {
      markers = fetch();
    }
    return markers.getOrDefault(folded.key(), Entry.implied(folded.path()));
  }

  private Map<String, Entry> fetch() throws IOException {
    Map<String, Entry> found = new HashMap<>();
    List<String> unsure = new ArrayList<>(keys);
    String first = Collections.min(keys, Names.ORDER);
    String parent = Keys.parent(first.substring(0, first.length() - 1));
    if (keys.size() > FEW
        && keys.stream().allMatch(key -> Keys.parent(Keys.parent(key)).equals(parent))) {
      Optional<List<Listed>> lines =
          store
              .container()
              .listMarkers(Keys.prefix(parent), first, Collections.max(keys, Names.ORDER));
      if (lines.isPresent()) {
        for (Listed line : lines.get()) {
          found.put(line.name(), Entry.of(line, () -> true));
        }
        OwnChanges changes = store.changes();
        unsure.removeIf(key ->
            found.containsKey(key)
                ? !changes.contradicts(found.get(key))
                : !changes.hasWritten(key));
      }
    }
    found.keySet().removeAll(new HashSet<>(unsure));
    for (Optional<Entry> marker : Parallel.map(unsure, store.width(), store::head)) {
      marker.ifPresent(entry -> found.put(entry.key(), entry));
    }
    return found;
  }
}
