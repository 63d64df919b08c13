package dev.swiftlet.cluster.template;

import dev.swiftlet.cluster.util.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.nodes.MappingNode;
import org.snakeyaml.engine.v2.nodes.Node;
import org.snakeyaml.engine.v2.nodes.NodeTuple;
import org.snakeyaml.engine.v2.nodes.ScalarNode;
import org.snakeyaml.engine.v2.nodes.SequenceNode;

/** One YAML mapping of a template. Its errors name the file, the line and the key. */
final class Section {
  private final String source;
  private final @Nullable Node whole;
  private final Map<String, NodeTuple> entries = new LinkedHashMap<>();

  Section(String source, @Nullable Node node) throws Refusal {
    this.source = source;
    this.whole = node;
    if (node instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        if (!(entry.getKeyNode() instanceof ScalarNode key)) {
          throw refusal(entry.getKeyNode(), "A key must be a plain word.");
        }
        if (entries.put(key.getValue(), entry) != null) {
          throw refusal(key, "'" + key.getValue() + "' stands twice. Remove one.");
        }
      }
    } else if (node != null && !(node instanceof ScalarNode text && text.getValue().isEmpty())) {
      throw refusal(node, "Expected lines of the form 'key: value'.");
    }
  }

  Set<String> keys() {
    return entries.keySet();
  }

  Section allowing(String... known) throws Refusal {
    for (String key : keys()) {
      if (!List.of(known).contains(key)) {
        throw refusal(
            key, "Unknown key '%s'. Use one of: %s.".formatted(key, String.join(", ", known)));
      }
    }
    return this;
  }

  Section section(String key) throws Refusal {
    return new Section(source, value(key));
  }

  Optional<String> text(String key) throws Refusal {
    Node value = value(key);
    return value == null ? Optional.empty() : Optional.of(scalar(key, value));
  }

  String required(String key) throws Refusal {
    return text(key)
        .filter(text -> !text.isBlank())
        .orElseThrow(() -> refusal(key, "'" + key + "' is missing."));
  }

  String matching(String key, String pattern, String expected, String absent) throws Refusal {
    String text = text(key).orElse(absent);
    if (!text.matches(pattern)) {
      throw refusal(key, "'%s' must be %s, not '%s'.".formatted(key, expected, text));
    }
    return text;
  }

  boolean flag(String key, boolean absent) throws Refusal {
    return matching(key, "(?i)true|false|yes|no", "true or false", String.valueOf(absent))
        .matches("(?i)true|yes");
  }

  int number(String key, int least, int most, int absent) throws Refusal {
    if (!entries.containsKey(key)) {
      return absent;
    }
    String expected = "a whole number from " + least + " to " + most;
    int number = Integer.parseInt(matching(key, "\\d{1,9}", expected, ""));
    if (number < least || number > most) {
      throw refusal(key, "'%s' must be %s, not %d.".formatted(key, expected, number));
    }
    return number;
  }

  List<String> list(String key) throws Refusal {
    if (!(value(key) instanceof SequenceNode sequence)) {
      return text(key).filter(text -> !text.isEmpty()).stream().toList();
    }
    List<String> items = new ArrayList<>();
    for (Node item : sequence.getValue()) {
      items.add(scalar(key, item));
    }
    return List.copyOf(items);
  }

  Refusal refusal(String key, String problem) {
    NodeTuple entry = entries.get(key);
    return refusal(entry == null ? whole : entry.getKeyNode(), problem);
  }

  private Refusal refusal(@Nullable Node at, String problem) {
    int line = at == null ? 0 : at.getStartMark().map(mark -> mark.getLine()).orElse(0);
    return Refusal.invalid(source + ", line " + (line + 1) + ": " + problem);
  }

  private @Nullable Node value(String key) {
    NodeTuple entry = entries.get(key);
    return entry == null ? null : entry.getValueNode();
  }

  private String scalar(String key, Node node) throws Refusal {
    if (!(node instanceof ScalarNode scalar)) {
      throw refusal(key, "'" + key + "' takes a single value.");
    }
    if (scalar.isPlain() && scalar.getValue().matches("(?s)[“”‘’„].*")) {
      throw refusal(key, "'" + key + "' has typographic quotes. Use straight ones.");
    }
    return scalar.getValue();
  }
}
