package dev.swiftlet.etl.input;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;

/** The properties of a job, whose values may name each other as {@code ${name}}. */
public final class JobProperties {
  private static final Pattern REFERENCE = Pattern.compile("\\$\\{([^${}\\s:()]+)}");
  private static final Pattern ENTRY =
      Pattern.compile(
          "^[ \t]*+[^#!\\s](?:[^\\\\\n]++|\\\\.?)*+",
          Pattern.MULTILINE | Pattern.DOTALL | Pattern.UNIX_LINES);
  private static final int LONGEST_VALUE = 1 << 20;
  private static final int DEEPEST = 100;

  private final Map<String, Source> written = new LinkedHashMap<>();
  private final Map<String, String> expanded = new LinkedHashMap<>();

  private JobProperties() {}

  /** Reads a file, applies the overrides, and expands every reference. */
  public static Map<String, String> read(Path file, Map<String, String> overrides)
      throws IOException {
    Source source = Source.read(Source.local(file), new Configuration());
    JobProperties properties = new JobProperties();
    properties.written.put("user.name", source.withText(System.getProperty("user.name")));
    Position position = source.start();
    int counted = 0;
    for (Matcher entry = ENTRY.matcher(source.text()); entry.find(); counted = entry.start()) {
      position =
          new Source(source.text().substring(counted, entry.start()), position)
              .at(entry.start() - counted);
      properties.add(new Source(entry.group(), position));
    }
    overrides.forEach((name, value) ->
        properties.written.put(name, new Source(value, new Position("-D" + name, 1))));
    Problems problems = new Problems();
    for (String name : properties.written.keySet()) {
      problems.check(() -> properties.expand(name, new ArrayList<>()));
    }
    problems.raise();
    return properties.expanded;
  }

  private void add(Source entry) throws IOException {
    Properties parsed = new Properties();
    try {
      parsed.load(new StringReader(entry.text()));
    } catch (IllegalArgumentException e) {
      throw entry.start().error("\\u needs four hex digits. Write a backslash as \\\\.", e);
    }
    for (String name : parsed.stringPropertyNames()) {
      String value = parsed.getProperty(name).strip();
      if (!value.isEmpty() && Typography.isQuote(value.charAt(0))) {
        throw entry
            .start()
            .error(
                "the value of "
                    + name
                    + " starts with a typographic quote. Values take no quotes.");
      }
      if (name.equals("nameNode") && value.matches("[\"'].*")) {
        throw entry
            .start()
            .error("the value of nameNode starts with a quote. Values take no quotes.");
      }
      written.put(name, entry.withText(value));
    }
  }

  private String expand(String name, List<String> chain) {
    String known = expanded.get(name);
    if (known != null) {
      return known;
    }
    Source source = requireNonNull(written.get(name));
    if (chain.contains(name) || chain.size() > DEEPEST) {
      throw source
          .start()
          .error(
              name + " is defined by itself: " + String.join(" -> ", chain) + " -> " + name + ".");
    }
    chain.add(name);
    StringBuilder value = new StringBuilder();
    Matcher reference = REFERENCE.matcher(source.text());
    while (reference.find()) {
      String other = reference.group(1);
      if (!written.containsKey(other)) {
        throw source.start().error(undefined(other));
      }
      reference.appendReplacement(value, Matcher.quoteReplacement(expand(other, chain)));
      if (value.length() > LONGEST_VALUE) {
        throw source.start().error(name + " expands to more than the limit of 1 MiB.");
      }
    }
    chain.remove(name);
    String result = reference.appendTail(value).toString();
    expanded.put(name, result);
    return result;
  }

  /** Fills in the references that name a property, and leaves the others to Hadoop. */
  public static String fill(String text, Map<String, String> properties) {
    return REFERENCE
        .matcher(text)
        .replaceAll(reference ->
            Matcher.quoteReplacement(
                properties.getOrDefault(reference.group(1), reference.group())));
  }

  /** Adds the defaults of a file's {@code <parameters>}, and insists on those that have none. */
  public static void applyParameters(Element root, Map<String, String> properties) {
    Problems problems = new Problems();
    for (Element parameter : root.find("parameters").map(Element::children).orElse(List.of())) {
      String name = parameter.child("name").value();
      parameter
          .value("value")
          .ifPresent(value -> properties.putIfAbsent(name, fill(value, properties)));
      Matcher open = REFERENCE.matcher(properties.getOrDefault(name, "${" + name + "}"));
      if (open.find()) {
        problems.add(parameter.error(undefined(open.group(1))));
      }
    }
    problems.raise();
  }

  public static String undefined(String name) {
    return "the variable %s is not defined. Set it in job.properties, or pass -D%1$s=VALUE."
        .formatted(name);
  }
}
