package dev.swiftlet.etl.log;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The passwords that a job has shown us, so that they can be kept out of all that we write. */
public final class Secrets {
  private static final String MASK = "********";
  private static final Pattern NAME =
      Pattern.compile(
          "(?i).*(password|passwd|passphrase|pass|pwd|secret|token|api.?key|secret.?(access.?)?key"
              + "|ST_KEY)(?<!bypass)");
  private static final Pattern IN_TEXT =
      Pattern.compile(
          "(?i)(?:password|passwd|pwd|secret)=([^&;\\s'\"]+)|://[^/:@\\s]+:([^/@\\s]+)@");

  private final Set<String> values = ConcurrentHashMap.newKeySet();

  public static boolean isSecretName(String name) {
    return NAME.matcher(name).matches() && !name.equals("PWD") && !name.equals("OLDPWD");
  }

  public void add(String secret) {
    if (!secret.isBlank()) {
      values.add(secret);
    }
  }

  /** Learns the values with a telling name, and the passwords in URLs. */
  public void learn(Map<String, String> properties) {
    properties.forEach((name, value) -> {
      if (isSecretName(name) && !value.matches("(?i)true|false")) {
        add(value);
      }
      learnFrom(value);
    });
  }

  public void learnFrom(String text) {
    for (Matcher found = IN_TEXT.matcher(text); found.find(); ) {
      String secret = requireNonNullElse(found.group(1), found.group(2));
      if (!secret.startsWith("$")) {
        add(secret);
      }
    }
  }

  public static boolean wereHiddenIn(String text) {
    return text.contains(MASK);
  }

  public boolean areIn(String text) {
    return values.stream().anyMatch(text::contains);
  }

  /** True if the text is a password, or a flag followed by one. */
  public boolean end(String text) {
    return values.stream().anyMatch(text::endsWith);
  }

  public String hide(String text) {
    String hidden = text;
    for (String secret :
        values.stream().sorted(Comparator.comparingInt(String::length).reversed()).toList()) {
      hidden = hidden.replace(secret, MASK);
    }
    return hidden;
  }
}
