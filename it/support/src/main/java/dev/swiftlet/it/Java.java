package dev.swiftlet.it;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;

/** The Java that a child process runs on. */
public enum Java {
  CURRENT,

  /** For Hadoop before 3.4.3 and Spark before 4.2, which do not start on Java 25. */
  V17;

  public String home() {
    return this == CURRENT
        ? System.getProperty("java.home")
        : requireNonNull(System.getenv("JAVA17_HOME"), "Set JAVA17_HOME, as bin/test does.");
  }

  public String executable() {
    return Path.of(home(), "bin", "java").toString();
  }
}
