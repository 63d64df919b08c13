package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Names;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.Optional;
import java.util.TreeSet;

/** A stretch of the names in a directory's tree, at one moment. */
final class Neighbourhood {
  private static final int WHOLE_TREE = 1000;

  /** Short, since with names that come in no order it serves one file only. */
  private static final int STRETCH = 100;

  final String directory;
  private final String after;
  private final TreeSet<String> keys = new TreeSet<>(Names.ORDER);
  private final boolean reachesEnd;

  /** Without a name to start after, it tries for the whole tree. */
  Neighbourhood(Store store, String directory, Optional<String> start) throws IOException {
    this.directory = directory;
    after = start.orElse("");
    int most = start.isEmpty() ? WHOLE_TREE : STRETCH;
    Scan scan =
        new Scan(store, ListQuery.under(Keys.prefix(directory)).between(after, "").firstPage(most));
    while (!scan.isFinished() && scan.seen() < most) {
      scan.next().forEach(entry -> keys.add(entry.key()));
    }
    reachesEnd = scan.isFinished();
  }

  boolean reachesEnd() {
    return reachesEnd;
  }

  /** Whether it would show an object of this name, and whether any lies under it. */
  boolean covers(String key) {
    return Names.compare(key, after) > 0 && (reachesEnd || keys.ceiling(key + "/") != null);
  }

  boolean has(String key) {
    return keys.contains(key);
  }

  boolean hasUnder(String prefix) {
    String first = keys.ceiling(prefix);
    return first != null && first.startsWith(prefix);
  }
}
