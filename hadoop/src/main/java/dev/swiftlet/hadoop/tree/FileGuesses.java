package dev.swiftlet.hadoop.tree;

import dev.swiftlet.hadoop.store.Keys;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Guesses whether a name is a file, from the last one like it in its directory, or else from its
 * looks. A wrong guess costs a look-up one request or one round trip, and never changes its answer.
 */
final class FileGuesses {
  private static final int MOST_REMEMBERED = 256;

  /** Only for the kinds of name whose looks misled last time, the oldest first. */
  private final Map<String, Boolean> lastWasFile = new LinkedHashMap<>();

  synchronized boolean isLikelyFile(String key) {
    return lastWasFile.getOrDefault(kind(key), looksLikeFile(key));
  }

  synchronized void learn(String key, boolean isFile) {
    String kind = kind(key);
    lastWasFile.remove(kind);
    if (isFile != looksLikeFile(key)) {
      lastWasFile.put(kind, isFile);
    }
    if (lastWasFile.size() > MOST_REMEMBERED) {
      lastWasFile.remove(lastWasFile.keySet().iterator().next());
    }
  }

  private static boolean looksLikeFile(String key) {
    String name = Keys.name(key);
    return name.indexOf('.') > 0 || name.startsWith("part-") || name.equals("_SUCCESS");
  }

  private static String kind(String key) {
    String name = Keys.name(key);
    int dot = name.lastIndexOf('.');
    String ending = dot > 0 ? name.substring(dot) : looksLikeFile(key) ? "." : "";
    return Keys.parent(key) + "/" + ending;
  }
}
