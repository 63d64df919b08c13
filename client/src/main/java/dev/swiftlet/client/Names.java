package dev.swiftlet.client;

import java.util.Comparator;

/** Object names as the server orders them: by their UTF-8 bytes. */
public final class Names {
  public static final Comparator<String> ORDER = Names::compare;

  public static final int USUAL_MAX_LENGTH = 1024;

  /** Sorts after any character that a name may hold. */
  private static final String HIGHEST = new String(Character.toChars(Character.MAX_CODE_POINT));

  private Names() {}

  public static int compare(String left, String right) {
    int common = Math.min(left.length(), right.length());
    for (int i = 0; i < common; i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return left.length() - right.length();
  }

  /** A bound below the name, and below those that differ from it in the last character only. */
  public static String shortlyBefore(String name) {
    return name.substring(0, name.offsetByCodePoints(name.length(), -1));
  }

  /** A bound above every name that starts with the prefix. */
  public static String afterAll(String prefix) {
    return prefix + HIGHEST;
  }
}
