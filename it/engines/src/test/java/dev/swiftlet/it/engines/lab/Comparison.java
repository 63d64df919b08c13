package dev.swiftlet.it.engines.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.swiftlet.it.engines.child.Sides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Jobs that one engine runs twice, on Swift and on the local file system, through {@link Sides}.
 */
public final class Comparison implements AutoCloseable {
  public final Container container = new Container();
  public final Path home;
  private final List<String> jobs = new ArrayList<>();

  public Comparison(String name) throws IOException {
    home = Jvm.home(name);
  }

  /** Adds jobs that the child program knows by name. */
  public void add(List<String> names) {
    jobs.addAll(names);
  }

  /** Adds a job of SQL statements. */
  public void addScript(String name, String sql) throws IOException {
    Files.writeString(home.resolve(name + ".sql"), sql);
    jobs.add(name);
  }

  public List<String> arguments() {
    return Stream.concat(Stream.of(container.root), jobs.stream()).toList();
  }

  public String onSwift(String job) throws IOException {
    return Files.readString(home.resolve(job + ".swift.txt"));
  }

  /** The side is "swift" or "local". */
  public double seconds(String job, String side) throws IOException {
    return Long.parseLong(Files.readString(home.resolve(job + "." + side + ".millis"))) / 1e3;
  }

  public void assertSameResults(String job) throws IOException {
    String local = Files.readString(home.resolve(job + ".local.txt"));
    assertThat(local).as("on the local file system").isNotBlank().doesNotContain(Sides.FAILED);
    assertThat(onSwift(job)).isEqualTo(local);
  }

  public Stream<DynamicTest> eachJob() {
    return jobs.stream().map(job -> dynamicTest(job, () -> assertSameResults(job)));
  }

  @Override
  public void close() throws IOException {
    container.close();
  }
}
