package dev.swiftlet.tools.check;

import dev.swiftlet.client.Listed;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A dynamic large object does not record its segments, and simply gets shorter without one. But the
 * usual tools number them, and some put the file's length into their names.
 */
final class NumberedSegments {
  /** After the time: the length, and for the swift command the segment size. */
  private static final Pattern STATED_LENGTH =
      Pattern.compile(".*/\\d{9,}\\.\\d+/(\\d{1,18})(/\\d+)?/?");

  private NumberedSegments() {}

  static List<String> problems(String place, String prefix, List<Listed> lines) {
    if (lines.isEmpty()) {
      return List.of("it has no segments under " + place);
    }
    List<String> suffixes =
        lines.stream()
            .map(line -> line.name().substring(prefix.length()).replace("/", ""))
            .toList();
    if (suffixes.stream().allMatch(suffix -> suffix.matches("0\\d{2,17}"))) {
      // Some tools count from 0, and some from 1.
      long next = Math.min(1, Long.parseLong(suffixes.getFirst()));
      for (String suffix : suffixes) {
        if (Long.parseLong(suffix) != next) {
          return List.of("segment number " + next + " under " + place + " is missing");
        }
        next++;
      }
    }
    long length = lines.stream().mapToLong(Listed::bytes).sum();
    Matcher stated = STATED_LENGTH.matcher(prefix);
    return stated.matches() && Long.parseLong(stated.group(1)) > length
        ? List.of(
            "its segments under " + place + " have " + length + " bytes, not " + stated.group(1))
        : List.of();
  }
}
