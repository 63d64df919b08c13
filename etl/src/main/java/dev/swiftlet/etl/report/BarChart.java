package dev.swiftlet.etl.report;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.state.QueryResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Charts a result's last numeric column, with a bar for each of its first rows. */
final class BarChart {
  private static final int MOST_BARS = 40;
  private static final int LABELS = 170;
  private static final int BARS = 280;
  private static final int VALUES = 110;
  private static final int ROW = 24;

  private BarChart() {}

  static void draw(QueryResult result, Html html) {
    List<QueryResult.Heading> columns = result.columns();
    int measure =
        IntStream.range(0, columns.size()).filter(i -> columns.get(i).numeric()).max().orElse(-1);
    List<List<@Nullable String>> rows = result.head().stream().limit(MOST_BARS).toList();
    if (measure < 0 || rows.isEmpty()) {
      return;
    }
    double[] values = rows.stream().mapToDouble(row -> number(row.get(measure))).toArray();
    double low = Math.min(0, Arrays.stream(values).min().orElseThrow());
    double span = Math.max(0, Arrays.stream(values).max().orElseThrow()) - low;
    double scale = span == 0 ? 0 : BARS / span;
    List<Integer> keys = keys(rows, measure);
    String caption =
        columns.get(measure).name()
            + (keys.isEmpty()
                ? ""
                : " by " + keys.stream().map(i -> columns.get(i).name()).collect(joining(", ")));
    html.add(
        "<figure><figcaption>%s%s</figcaption>",
        caption, rows.size() < result.rows() ? " (first " + rows.size() + " rows)" : "");
    html.add(
        "<svg class=\"chart\" role=\"img\" aria-label=\"%s\" width=\"%s\" viewBox=\"0 0 %2$s %s\">",
        caption, LABELS + BARS + VALUES, ROW * rows.size());
    for (int i = 0; i < values.length; i++) {
      long left = LABELS + Math.round((Math.min(0, values[i]) - low) * scale);
      long length = Math.round(Math.abs(values[i]) * scale);
      html.add(
          "<text class=\"label\" x=\"%s\" y=\"%s\">%s</text>",
          LABELS - 8, i * ROW + 16, Html.shorten(label(rows.get(i), keys), 24));
      html.add(
          "<rect x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"/>",
          left, i * ROW + 3, length, ROW - 6);
      html.add(
          "<text x=\"%s\" y=\"%s\">%s</text>\n",
          left + length + 6,
          i * ROW + 16,
          Html.shorten(requireNonNullElse(rows.get(i).get(measure), "NULL"), 15));
    }
    html.add("</svg></figure>");
  }

  /** The fewest leading columns that tell the rows apart. */
  private static List<Integer> keys(List<List<@Nullable String>> rows, int measure) {
    List<Integer> keys = new ArrayList<>();
    for (int i = 0; i < rows.getFirst().size(); i++) {
      if (i != measure
          && (keys.isEmpty()
              || rows.stream().map(row -> label(row, keys)).distinct().count() < rows.size())) {
        keys.add(i);
      }
    }
    return keys;
  }

  private static String label(List<@Nullable String> row, List<Integer> keys) {
    return keys.stream().map(i -> requireNonNullElse(row.get(i), "NULL")).collect(joining(" · "));
  }

  private static double number(@Nullable String text) {
    double value = org.apache.commons.lang3.math.NumberUtils.toDouble(text);
    return Double.isFinite(value) ? value : 0;
  }
}
