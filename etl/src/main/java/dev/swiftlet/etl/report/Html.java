package dev.swiftlet.etl.report;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds markup in which every inserted value stays text. */
final class Html {
  private final StringBuilder markup = new StringBuilder();

  /** Appends a template whose %s are filled with escaped values. */
  Html add(String template, @Nullable Object... values) {
    Object[] escaped =
        Arrays.stream(values)
            .map(value ->
                org.apache.commons.text.StringEscapeUtils.escapeXml10(Objects.toString(value, "")))
            .toArray();
    markup.append(String.format(Locale.ROOT, template, escaped));
    return this;
  }

  static String shorten(String text, int most) {
    return org.apache.commons.lang3.StringUtils.abbreviate(text, "…", most);
  }

  @Override
  public String toString() {
    return markup.toString();
  }
}
