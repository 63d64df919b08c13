package dev.swiftlet.hadoop.store;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Object names as paths. A key has no leading slash, and the root's is empty. */
public final class Keys {
  /** Where segments and pins lie. Listings skip it, and users cannot write there. */
  public static final String RESERVED = ".swiftlet/";

  /** Sorts after every name that the connector makes there. */
  public static final String END_OF_RESERVED = RESERVED + "~";

  /** Starts the name of a running job's directory. */
  public static final String JOB = "_swiftlet-job-";

  /** Where the attempts' directories lie in it. */
  public static final String ATTEMPTS = "attempts/";

  /** Where rclone and Cyberduck keep segments among the files. */
  private static final String FOREIGN_SEGMENTS = ".file-segments/";

  private static final Pattern ATTEMPT = Pattern.compile("(?:^|/)" + JOB + "[^/]+/" + ATTEMPTS);

  private Keys() {}

  /** What the keys inside a directory start with. */
  public static String prefix(String directory) {
    return directory.isEmpty() ? "" : directory + "/";
  }

  public static String parent(String key) {
    return key.substring(0, Math.max(0, key.lastIndexOf('/')));
  }

  public static String name(String key) {
    return key.substring(key.lastIndexOf('/') + 1);
  }

  /** The directories above a key, nearest first, without the root. */
  public static List<String> ancestors(String key) {
    List<String> ancestors = new ArrayList<>();
    for (String above = parent(key); !above.isEmpty(); above = parent(above)) {
      ancestors.add(above);
    }
    return ancestors;
  }

  public static boolean isInside(String key, String directory) {
    return key.startsWith(prefix(directory));
  }

  /** The deepest directory that is or holds both. */
  public static String commonDirectory(String one, String other) {
    String common = one;
    while (!isInside(other + "/", common)) {
      common = parent(common);
    }
    return common;
  }

  public static boolean isReserved(String key) {
    return key.startsWith(RESERVED) || key.equals(".swiftlet");
  }

  /** Whether the key lies where only one task attempt writes. */
  public static boolean isInAttempt(String key) {
    return ATTEMPT.matcher(key).find();
  }

  public static boolean isInSegmentFolder(String key) {
    return key.startsWith(FOREIGN_SEGMENTS) || key.contains("/" + FOREIGN_SEGMENTS);
  }

  /** The prefixes under which other tools put a file's segments beside it. */
  public static List<String> segmentPrefixes(String file) {
    return List.of(file + "/", prefix(parent(file)) + FOREIGN_SEGMENTS + name(file) + "/");
  }

  /** Whether a Hadoop path can name the key: it cannot hold an empty name, "." or "..". */
  public static boolean isPath(String key) {
    String whole = "/" + key + "/";
    return !whole.contains("//") && !whole.contains("/./") && !whole.contains("/../");
  }
}
