package dev.swiftlet.cluster.template;

import dev.swiftlet.cluster.util.Refusal;
import dev.swiftlet.cluster.util.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.api.lowlevel.Compose;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** Reads and checks a cluster template. */
public final class TemplateReader {
  private static final int MAX_BYTES = 32 * 1024;
  private static final int MAX_GB = 1_000_000;
  private static final String OCTET = "(25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)";
  private static final String NETWORK = OCTET + "(\\." + OCTET + "){2}";

  private TemplateReader() {}

  public static Template read(Path file) throws IOException {
    if (Files.isDirectory(file)) {
      throw Refusal.invalid(file + " is a directory. Name a YAML file.");
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in.readNBytes(MAX_BYTES + 1));
    }
  }

  /** {@code source} names the text in errors. */
  public static Template read(String source, byte[] yaml) throws Refusal {
    Section top = parse(source, yaml).allowing("engine", "node-groups", "settings", "heat");
    String engine = top.matching("engine", "(?i)hadoop|spark", "hadoop or spark", "hadoop");
    Section groups = top.section("node-groups");
    NodeGroup master = Template.DEFAULT_MASTER;
    List<NodeGroup> workers = new ArrayList<>();
    for (String name : groups.keys()) {
      if (!name.matches("[a-z][a-z0-9]{0,15}")) {
        throw groups.refusal(
            name, "A group's name is up to 16 lower-case letters and digits, not '" + name + "'.");
      } else if (name.equals(NodeGroup.MASTER)) {
        master = group(name, groups.section(name).allowing("flavor", "volume-gb"));
      } else {
        Section section = groups.section(name);
        section.allowing("count", "cores", "memory-mb", "storage", "flavor", "volume-gb");
        workers.add(group(name, section));
      }
    }
    return new Template(
            Words.parse(EngineKind.class, "engine", engine),
            master,
            workers.isEmpty() ? List.of(Template.DEFAULT_WORKERS) : workers,
            settings(top.section("settings")),
            top.keys().contains("heat") ? heat(top.section("heat")) : null)
        .checked();
  }

  private static Section parse(String source, byte[] yaml) throws Refusal {
    if (yaml.length > MAX_BYTES) {
      throw Refusal.invalid(source + " is longer than the 32 KiB that a template may have.");
    }
    try {
      Compose parser = new Compose(LoadSettings.builder().build());
      return new Section(
          source, parser.composeInputStream(new ByteArrayInputStream(yaml)).orElse(null));
    } catch (MarkedYamlEngineException e) {
      int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
      throw Refusal.invalid(
          "%s, line %d: Not valid YAML: %s.".formatted(source, line, e.getProblem()));
    } catch (YamlEngineException e) {
      throw Refusal.invalid(source + " is not YAML text in UTF-8: " + e.getMessage());
    } catch (StackOverflowError _) {
      throw Refusal.invalid(source + " nests too deeply to be a template.");
    }
  }

  private static NodeGroup group(String name, Section group) throws Refusal {
    return new NodeGroup(
        name,
        group.number("count", 0, Template.MAX_WORKERS, 1),
        group.flag("storage", true),
        group.number("cores", 1, 1024, 0),
        group.number("memory-mb", 2560, 16 << 20, 0),
        group.text("flavor").orElse(null),
        group.number("volume-gb", 0, MAX_GB, 0));
  }

  private static Map<String, String> settings(Section section) throws Refusal {
    Map<String, String> settings = new LinkedHashMap<>();
    for (String key : section.keys()) {
      if (!key.matches("[\\w-]+(\\.[\\w-]+)+")) {
        throw section.refusal(key, "'" + key + "' is not the name of a Hadoop or Spark setting.");
      }
      settings.put(key, section.matching(key, "\\P{Cntrl}+", "one line of text", ""));
    }
    return settings;
  }

  private static HeatOptions heat(Section heat) throws Refusal {
    heat.allowing(
        "cloud",
        "image",
        "flavor",
        "external-network",
        "subnet",
        "dns-servers",
        "ssh-from",
        "credential-hours",
        "roles",
        "timeout-minutes");
    String subnet =
        heat.matching("subnet", NETWORK + "\\.0/24", "a /24 like 10.42.0.0/24", "10.42.0.0/24");
    return new HeatOptions(
        heat.text("cloud").orElse(null),
        heat.required("image"),
        heat.required("flavor"),
        heat.required("external-network"),
        subnet.substring(0, subnet.lastIndexOf('.')),
        heat.list("dns-servers"),
        heat.matching(
            "ssh-from",
            NETWORK + "\\." + OCTET + "/(3[0-2]|[12]?\\d)",
            "a range like 203.0.113.0/24",
            "0.0.0.0/0"),
        heat.number("credential-hours", 1, 24 * 366, 24 * 7),
        heat.list("roles"),
        heat.number("timeout-minutes", 1, 24 * 60, 30));
  }
}
