package dev.swiftlet.client.settings;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How to reach and log in to one service. Equal settings share one login. */
public final class ServiceSettings {
  private final String name;
  private final Map<ServiceKey, String> values = new EnumMap<>(ServiceKey.class);
  private final Function<ServiceKey, String> labels;

  /** The labels give each key as the user would write it, for error messages. */
  public ServiceSettings(
      String name, Map<ServiceKey, String> values, Function<ServiceKey, String> labels) {
    this.name = name;
    this.labels = labels;
    this.values.putAll(values);
    this.values.values().removeIf(String::isEmpty);
  }

  public String name() {
    return name;
  }

  /** These settings, with some replaced. */
  public ServiceSettings with(Map<ServiceKey, String> changes, Function<ServiceKey, String> named) {
    Map<ServiceKey, String> merged = new EnumMap<>(ServiceKey.class);
    merged.putAll(values);
    merged.putAll(changes);
    return new ServiceSettings(
        name,
        merged,
        key ->
            (changes.containsKey(key) || key.cloudNames().isEmpty() ? named : labels).apply(key));
  }

  public Optional<String> get(ServiceKey key) {
    return Optional.ofNullable(values.get(key));
  }

  public boolean has(ServiceKey... anyOf) {
    return Arrays.stream(anyOf).anyMatch(values::containsKey);
  }

  public String label(ServiceKey key) {
    return labels.apply(key);
  }

  public String require(ServiceKey key) throws BadSettingException {
    return get(key)
        .orElseThrow(() ->
            new BadSettingException("Cannot log in to " + name + ": set " + label(key) + "."));
  }

  public boolean isTrue(ServiceKey key) throws BadSettingException {
    return parseBoolean(label(key), get(key).orElse("false"));
  }

  public static boolean parseBoolean(String label, String value) throws BadSettingException {
    String word = value.toLowerCase(Locale.ROOT);
    if (!word.matches("true|yes|on|1|false|no|off|0")) {
      throw new BadSettingException(label + " is \"" + value + "\". Set it to true or false.");
    }
    return word.matches("true|yes|on|1");
  }

  public URI url(ServiceKey key) throws BadSettingException {
    return parseUrl(label(key), require(key));
  }

  /** An HTTP URL, less any trailing slash. A bad one is not quoted: it may hold a password. */
  public static URI parseUrl(String label, String text) throws BadSettingException {
    String complaint =
        label + " must look like https://host:port/path, with no user or password in it.";
    try {
      URI url = new URI(text.replaceAll("/+$", ""));
      String authority = url.getRawAuthority();
      if (!String.valueOf(url.getScheme()).matches("(?i)https?")
          || authority == null
          || !authority.matches("([\\w.-]+|\\[[0-9a-fA-F:.]+])(:\\d{1,5})?")
          || url.getPort() > 65535) {
        throw new BadSettingException(complaint);
      }
      return url;
    } catch (URISyntaxException e) {
      throw new BadSettingException(complaint + " " + e.getReason() + ".");
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ServiceSettings
        && name.equals(((ServiceSettings) other).name)
        && values.equals(((ServiceSettings) other).values);
  }

  @Override
  public int hashCode() {
    return Objects.hash(name, values);
  }

  @Override
  public String toString() {
    return name;
  }
}
