package dev.swiftlet.client.settings;

import dev.swiftlet.client.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.nodes.Tag;
import org.snakeyaml.engine.v2.schema.FailsafeSchema;

/** Finds and merges clouds.yaml, secure.yaml and clouds-public.yaml as openstacksdk does. */
final class CloudsYaml {
  private final Map<String, String> variables;
  private final Optional<Path> file;
  private final Json clouds;
  private final Json secrets;

  CloudsYaml(Map<String, String> variables) throws IOException {
    this.variables = variables;
    file = find("clouds", "OS_CLIENT_CONFIG_FILE");
    clouds = read(file).get("clouds");
    secrets = read(find("secure", "OS_CLIENT_SECURE_FILE")).get("clouds");
  }

  List<String> names() {
    return new ArrayList<>(clouds.fields().keySet());
  }

  Optional<ServiceSettings> cloud(String name) throws IOException {
    if (!clouds.get(name).isMap() && !secrets.get(name).isMap()) {
      return Optional.empty();
    }
    Map<String, String> flat = new HashMap<>();
    String profile = clouds.get(name).get("profile").text();
    if (!profile.isEmpty()) {
      flatten(read(find("clouds-public", "")).get("public-clouds").get(profile), flat);
    }
    flatten(clouds.get(name), flat);
    flatten(secrets.get(name), flat);
    chooseRegion(clouds.get(name).get("regions"), flat);

    String where =
        " of cloud \"" + name + "\" in " + file.map(Path::toString).orElse("secure.yaml");
    flat.computeIfPresent(
        "auth_url",
        (key, url) -> url.replace("{region_name}", flat.getOrDefault("region_name", "")));
    if (flat.containsKey("verify") && !flat.containsKey("insecure")) {
      boolean verify = ServiceSettings.parseBoolean("verify" + where, flat.get("verify"));
      flat.put("insecure", String.valueOf(!verify));
    }
    Map<ServiceKey, String> values = new EnumMap<>(ServiceKey.class);
    for (ServiceKey key : ServiceKey.values()) {
      key.cloudNames().stream()
          .map(flat::get)
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(value -> values.put(key, value));
    }
    return Optional.of(
        new ServiceSettings(
            name, values, key -> key.cloudNames().stream().findFirst().orElse(key.name()) + where));
  }

  private void chooseRegion(Json regions, Map<String, String> flat) {
    String fromEnvironment = variables.get("OS_REGION_NAME");
    if (fromEnvironment != null) {
      flat.put("region_name", fromEnvironment);
    }
    for (Json region : regions.items()) {
      String name = region.isMap() ? region.get("name").text() : region.text();
      if (flat.computeIfAbsent("region_name", key -> name).equals(name)) {
        flatten(region.get("values"), flat);
      }
    }
  }

  private static void flatten(Json cloud, Map<String, String> into) {
    // What a YAML merge key brings in yields to what stands beside it.
    Json merged = cloud.get("<<");
    (merged.isMap() ? List.of(merged) : merged.items()).forEach(base -> flatten(base, into));
    cloud
        .fields()
        .forEach((key, value) -> {
          if (!value.text().matches("|~|null")) {
            into.put(key.replace('-', '_'), value.text());
          }
        });
    if (cloud.get("auth").isMap()) {
      flatten(cloud.get("auth"), into);
    }
  }

  private Optional<Path> find(String base, String variable) {
    List<Path> candidates = new ArrayList<>();
    Optional.ofNullable(variables.get(variable)).map(Path::of).ifPresent(candidates::add);
    String home = variables.getOrDefault("HOME", System.getProperty("user.home"));
    for (String directory :
        List.of(
            ".",
            variables.getOrDefault("XDG_CONFIG_HOME", home + "/.config") + "/openstack",
            home + "/.config/openstack",
            "/etc/xdg/openstack",
            "/etc/openstack")) {
      for (String extension : List.of(".yaml", ".yml", ".json")) {
        candidates.add(Path.of(directory, base + extension));
      }
    }
    return candidates.stream().filter(Files::isReadable).findFirst();
  }

  private static Json read(Optional<Path> file) throws IOException {
    if (file.isEmpty()) {
      return Json.of(null);
    }
    // Every scalar stays text, so that the password 007 is not the number 7. That schema has
    // no value for a blank, or for an empty file.
    LoadSettings settings =
        LoadSettings.builder()
            .setSchema(new FailsafeSchema())
            .setTagConstructors(Map.of(Tag.NULL, blank -> ""))
            .setAllowDuplicateKeys(true)
            .build();
    try (InputStream in = Files.newInputStream(file.get())) {
      return Json.of(new Load(settings).loadFromInputStream(in));
    } catch (MarkedYamlEngineException e) {
      // The parser's own message quotes the line, which may hold a password.
      int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(1);
      throw new BadSettingException(
          file.get()
              + " is not valid YAML at line "
              + line
              + ". Check its indentation (no tabs),"
              + " and quote values that hold special characters.");
    } catch (YamlEngineException e) {
      throw new BadSettingException(
          file.get() + " cannot be read as YAML. Save it as UTF-8 text of less than 3 MB.");
    }
  }
}
