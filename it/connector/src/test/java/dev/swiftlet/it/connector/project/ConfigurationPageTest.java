package dev.swiftlet.it.connector.project;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.client.settings.ServiceKey;
import dev.swiftlet.hadoop.config.Option;
import dev.swiftlet.hadoop.config.Options;
import dev.swiftlet.it.Command;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The tables of docs/configuration.md come from the code. {@code -Dregenerate} rewrites them. */
class ConfigurationPageTest {
  @Test
  void itMatchesTheCode() throws Exception {
    java.nio.file.Path file = Command.root().resolve("docs/configuration.md");
    String current =
        withTable(
            withTable(Files.readString(file), "| Key | In clouds.yaml | Meaning |", serviceRows()),
            "| Key | Default | Meaning |",
            optionRows());
    if (System.getProperty("regenerate") != null) {
      Files.writeString(file, current);
    }
    assertThat(Files.readString(file)).as("Run this test with -Dregenerate").isEqualTo(current);
  }

  private static String withTable(String page, String heading, List<String> rows) {
    assertThat(page).contains(heading);
    return page.replaceFirst(
        Pattern.quote(heading) + "\n(\\|.*\n)*",
        Matcher.quoteReplacement(heading + "\n|---|---|---|\n" + String.join("", rows)));
  }

  private static List<String> serviceRows() {
    return Stream.of(ServiceKey.values())
        .map(key ->
            row(
                code(key.hadoopNames().stream().map(name -> "." + name)),
                code(key.cloudNames().stream().limit(1)),
                key.description()))
        .toList();
  }

  private static List<String> optionRows() throws IllegalAccessException {
    List<String> rows = new ArrayList<>();
    for (java.lang.reflect.Field field : Options.class.getFields()) {
      Option<?> option = (Option<?>) field.get(null);
      rows.add(
          row(
              code(Stream.of(option.key())),
              code(Stream.of(option.byDefault())),
              option.description()));
    }
    return rows;
  }

  private static String code(Stream<String> words) {
    return words
        .filter(word -> !word.isEmpty())
        .map(word -> "`" + word + "`")
        .collect(joining(", "));
  }

  private static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }
}
