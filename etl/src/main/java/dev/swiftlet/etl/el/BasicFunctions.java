package dev.swiftlet.etl.el;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.StringWriter;
import java.net.URLEncoder;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Oozie's constants, and its functions that have no prefix. EL passes null as empty text. */
public final class BasicFunctions {
  /** Oozie's way to write a time. */
  public static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm'Z'", Locale.ROOT).withZone(ZoneOffset.UTC);

  static final Map<String, Object> CONSTANTS =
      Map.ofEntries(
          Map.entry("KB", 1L << 10),
          Map.entry("MB", 1L << 20),
          Map.entry("GB", 1L << 30),
          Map.entry("TB", 1L << 40),
          Map.entry("PB", 1L << 50),
          Map.entry("RECORDS", "org.apache.hadoop.mapreduce.TaskCounter"),
          Map.entry("MAP_IN", "MAP_INPUT_RECORDS"),
          Map.entry("MAP_OUT", "MAP_OUTPUT_RECORDS"),
          Map.entry("REDUCE_IN", "REDUCE_INPUT_RECORDS"),
          Map.entry("REDUCE_OUT", "REDUCE_OUTPUT_RECORDS"),
          Map.entry("GROUPS", "REDUCE_INPUT_GROUPS"));

  private BasicFunctions() {}

  public static Object firstNotNull(@Nullable Object first, @Nullable Object second) {
    return first != null && !first.equals("") ? first : requireNonNullElse(second, "");
  }

  public static String concat(String first, String second) {
    return first + second;
  }

  public static String replaceAll(String text, String regex, String replacement) {
    return regex.isEmpty() ? text : text.replaceAll(regex, replacement);
  }

  public static String appendAll(String list, String suffix, String delimiter) {
    return Pattern.compile(delimiter, Pattern.LITERAL)
        .splitAsStream(list)
        .map(item -> item + suffix)
        .collect(joining(delimiter));
  }

  public static String trim(String text) {
    return text.trim();
  }

  public static String urlEncode(String text) {
    return URLEncoder.encode(text, UTF_8);
  }

  public static String timestamp() {
    return TIME.format(Instant.now());
  }

  public static String toJsonStr(Map<String, String> data) throws IOException {
    return new com.fasterxml.jackson.databind.ObjectMapper().writeValueAsString(data);
  }

  public static String toPropertiesStr(Map<String, String> data) throws IOException {
    Properties properties = new Properties();
    data.forEach(properties::setProperty);
    StringWriter text = new StringWriter();
    properties.store(text, null);
    return text.toString().replaceFirst("^#.*\\R", "");
  }

  public static String toConfigurationStr(Map<String, String> data) {
    return data.entrySet().stream()
        .map(entry ->
            "<property><name>%s</name><value>%s</value></property>"
                .formatted(
                    StringEscapeUtils.escapeXml10(entry.getKey()),
                    StringEscapeUtils.escapeXml10(entry.getValue())))
        .collect(joining("", "<configuration>", "</configuration>"));
  }
}
