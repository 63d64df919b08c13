package dev.swiftlet.hadoop.tree;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.GlobFilter;
import org.apache.hadoop.fs.Path;

/**
 * Matches a pattern against one flat listing from its literal start. Where that proves much larger
 * than the match, it goes down level by level instead.
 */
public final class Globber {
  private static final int TRIAL_PAGE = 2000;

  /** A flat listing goes on while at least one line in this many matches. */
  private static final int WORTHWHILE = 8;

  private static final String SPECIAL = "*?[{\\";
  private static final int LANES_BELOW = 4;

  private final Store store;
  private final Lookup lookup;

  Globber(Store store, Lookup lookup) {
    this.store = store;
    this.lookup = lookup;
  }

  public static boolean hasWildcard(String pattern) {
    return pattern.replaceAll("\\\\.", "").chars().anyMatch(c -> SPECIAL.indexOf(c) >= 0);
  }

  /** The entries that match a pattern in which no braces hold a slash. */
  public List<Entry> match(String pattern) throws IOException {
    List<String> names = new ArrayList<>(Arrays.asList(pattern.split("/", -1)));
    names.removeIf(String::isEmpty);
    try {
      return below("", names, store.width());
    } catch (NoSuchContainerException e) {
      if (hasWildcard(pattern)) {
        throw e;
      }
      return List.of();
    }
  }

  private List<Entry> below(String start, List<String> pattern, int width) throws IOException {
    String directory = start;
    int literal = 0;
    while (literal < pattern.size() && !hasWildcard(pattern.get(literal))) {
      directory = Keys.prefix(directory) + unescape(pattern.get(literal++));
    }
    List<String> rest = pattern.subList(literal, pattern.size());
    if (rest.isEmpty()) {
      return lookup.find(directory).map(List::of).orElse(List.of());
    }
    if (!directory.isEmpty() && !store.canExist(directory)) {
      return List.of();
    }
    ListQuery query = ListQuery.under(Keys.prefix(directory) + literalStart(rest.get(0)));
    if (rest.size() > 1) {
      Optional<List<Entry>> flat = matchFlat(directory, query, rest);
      if (flat.isPresent()) {
        return flat.get();
      }
    }
    List<Entry> level = new ArrayList<>();
    View view = new View(store, query.oneLevel());
    Task<List<Entry>> first = Task.start(view::next);
    GlobFilter filter = new GlobFilter(rest.get(0));
    for (List<Entry> page = first.get(); !page.isEmpty(); page = view.next()) {
      for (Entry entry : page) {
        if (!entry.path().equals(directory)
            && accepts(filter, Keys.name(entry.path()))
            && (rest.size() == 1 || entry.isDirectory())) {
          level.add(entry);
        }
      }
    }
    if (rest.size() == 1) {
      return List.copyOf(level);
    }
    List<String> deeper = rest.subList(1, rest.size());
    int lanes = Math.max(LANES_BELOW, width / Math.max(1, level.size()));
    return Parallel.map(level, width, match -> below(match.path(), deeper, lanes)).stream()
        .flatMap(List::stream)
        .collect(Collectors.toList());
  }

  private Optional<List<Entry>> matchFlat(String directory, ListQuery query, List<String> pattern)
      throws IOException {
    View view = new View(store, query.firstPage(TRIAL_PAGE));
    // The patterns compile while the request is out.
    Task<List<Entry>> first = Task.start(view::next);
    List<GlobFilter> filters = new ArrayList<>();
    for (String name : pattern) {
      filters.add(new GlobFilter(name));
    }
    Map<String, Entry> matches = new LinkedHashMap<>();
    int skip = Keys.prefix(directory).length();
    String[] accepted = new String[filters.size()];
    for (List<Entry> page = first.get(); !page.isEmpty(); page = view.next()) {
      for (Entry entry : page) {
        String path = entry.path();
        int end = matchedEnd(path, skip, filters, accepted);
        if (end >= 0) {
          matches.putIfAbsent(
              path.substring(0, end),
              end == path.length() ? entry : Entry.implied(path.substring(0, end)));
        }
      }
      if (!view.isFinished()
          && view.seen() >= TRIAL_PAGE / 2
          && view.seen() > (long) WORTHWHILE * matches.size()) {
        return Optional.empty();
      }
    }
    return Optional.of(new ArrayList<>(matches.values()));
  }

  /**
   * Where the matching part of a path ends, or -1. {@code accepted} holds the names last matched.
   */
  private static int matchedEnd(
      String path, int from, List<GlobFilter> filters, String[] accepted) {
    int end = from - 1;
    for (int level = 0; level < filters.size(); level++) {
      if (end >= path.length()) {
        return -1;
      }
      int slash = path.indexOf('/', end + 1);
      String name = path.substring(end + 1, slash < 0 ? path.length() : slash);
      if (!name.equals(accepted[level]) && !accepts(filters.get(level), name)) {
        return -1;
      }
      accepted[level] = name;
      end += 1 + name.length();
    }
    return end;
  }

  private static boolean accepts(GlobFilter filter, String name) {
    return filter.accept(new Path(null, null, "/" + name));
  }

  private static String literalStart(String name) {
    int end = 0;
    while (end < name.length() && SPECIAL.indexOf(name.charAt(end)) < 0) {
      end++;
    }
    return name.substring(0, end);
  }

  private static String unescape(String name) {
    return name.replaceAll("\\\\(.)", "$1");
  }
}
