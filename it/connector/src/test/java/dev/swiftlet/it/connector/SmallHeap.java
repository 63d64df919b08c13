package dev.swiftlet.it.connector;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import dev.swiftlet.it.Lab;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;

/** Runs a test's {@code main} in a JVM of its own, with 256 MB of heap. */
public final class SmallHeap {
  private SmallHeap() {}

  /** Returns what it printed. The first argument is the container, for {@link #connect}. */
  public static String run(Class<?> main, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Java.CURRENT.executable(),
                "-Xmx256m",
                "-Dlab=" + System.getProperty("lab"),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(arguments));
    return Command.run(new ProcessBuilder(command), Duration.ofHours(2)).succeeded();
  }

  /** A client with default settings. */
  public static FileSystem connect(String[] arguments) throws IOException {
    Configuration conf = new Configuration();
    Lab.settings().forEach(conf::set);
    return FileSystem.get(URI.create("swift://" + arguments[0] + ".lab/"), conf);
  }
}
