package dev.swiftlet.it.locality.lab;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import java.util.ArrayList;
import java.util.List;

/** Another JVM with this one's class path. */
public final class Jvm {
  private Jvm() {}

  /** {@code wrapper} is a command that runs the rest, or empty. */
  public static ProcessBuilder of(
      List<String> wrapper, List<String> options, String main, String... arguments) {
    List<String> words = new ArrayList<>(wrapper);
    words.add(Java.CURRENT.executable());
    words.add("--enable-native-access=ALL-UNNAMED");
    words.addAll(List.of("-Xmx1g", "-Dswiftlet.root=" + Command.root()));
    words.addAll(options);
    words.add(main);
    words.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(words);
    builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
    return builder;
  }

  public static String script(String name) {
    return Command.root().resolve("lab").resolve(name).toString();
  }
}
