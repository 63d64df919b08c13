package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.ParentNotDirectoryException;
import org.jspecify.annotations.Nullable;

/** The directories above a new name, none of which may be a file. For one thread. */
final class Ancestors {
  private final Store store;
  private final Lookup lookup;

  /** Those in which this JVM has written nothing, nearest first. */
  private final List<String> unproven;

  private @Nullable Task<List<Boolean>> areFiles;

  Ancestors(Store store, Lookup lookup, String key) {
    this.store = store;
    this.lookup = lookup;
    unproven = Keys.ancestors(key);
    unproven.removeIf(ancestor -> store.changes().hasWrittenUnder(ancestor + "/"));
  }

  /** Starts to ask about them all. The answers may not be needed, but can save a round trip. */
  void askAhead() {
    if (areFiles == null && !unproven.isEmpty()) {
      areFiles = Task.start(() -> ask(unproven));
    }
  }

  /** Throws if one is a file. */
  void check() throws IOException {
    checkOnly(unproven);
  }

  /** The same, but for those that a listing clears. */
  void check(Neighbourhood names) throws IOException {
    List<String> suspects = new ArrayList<>();
    for (String ancestor : unproven) {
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
    checkOnly(suspects);
  }

  private void checkOnly(List<String> suspects) throws IOException {
    if (suspects.isEmpty()) {
      return;
    }
    List<String> asked = areFiles == null ? suspects : unproven;
    List<Boolean> answers = areFiles == null ? ask(suspects) : areFiles.get();
    for (String suspect : suspects) {
      if (answers.get(asked.indexOf(suspect))) {
        throw new ParentNotDirectoryException(
            store.describe(suspect) + " is a file, not a directory");
      }
    }
  }

  private List<Boolean> ask(List<String> names) throws IOException {
    return Parallel.map(names, store.width(), lookup::isFile);
  }
}
