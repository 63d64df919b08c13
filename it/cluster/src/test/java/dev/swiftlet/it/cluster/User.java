package dev.swiftlet.it.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.cluster.util.Folders;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Poll;
import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Someone with a home directory of their own, who types swiftlet commands. */
final class User implements AutoCloseable {
  static final Duration LIMIT = Duration.ofMinutes(15);
  static final Path DIST = Command.root().resolve("cli/target/swiftlet");

  final Path dir;
  final Path home;
  final Map<String, String> environment = new HashMap<>();
  private final List<Process> started = new ArrayList<>();

  /** A command that is still running, with the file that gets all its output. */
  record Running(Process process, Path output) {
    String said() throws IOException {
      return new String(Files.readAllBytes(output), UTF_8);
    }

    void awaitSaying(String pattern) throws Exception {
      Pattern wanted = Pattern.compile(pattern);
      await(pattern, () -> !process.isAlive() || wanted.matcher(said()).find());
      assertThat(said()).containsPattern(wanted);
    }

    int exit() throws InterruptedException {
      assertThat(process.waitFor(LIMIT.toSeconds(), TimeUnit.SECONDS)).as("ended").isTrue();
      return process.exitValue();
    }

    void succeeds() throws Exception {
      int exit = exit();
      assertThat(exit).as(said()).isZero();
    }

    /** As a terminal does it: to the whole process group. */
    void pressCtrlC() throws Exception {
      Command.run(new ProcessBuilder("bash", "-c", "kill -INT -- -" + process.pid()), LIMIT)
          .succeeded();
    }
  }

  /** Their core-site.xml makes {@code swift://CONTAINER.lab/} work. */
  User(Path dir) throws IOException {
    this.dir = dir;
    home = dir.resolve("home");
    String properties =
        Lab.settings().entrySet().stream()
            .map(each ->
                "<property><name>%s</name><value>%s</value></property>"
                    .formatted(each.getKey(), each.getValue()))
            .collect(Collectors.joining());
    Path conf = Files.createDirectories(dir.resolve("conf"));
    Files.writeString(
        conf.resolve("core-site.xml"), "<configuration>" + properties + "</configuration>");
    environment.put("HADOOP_CONF_DIR", conf.toString());
    environment.put("SWIFTLET_HOME", home.toString());
  }

  static void await(String what, Poll.Condition condition) throws Exception {
    assertThat(Poll.until(LIMIT, condition)).as(what).isTrue();
  }

  String write(String name, String content) throws IOException {
    Files.writeString(dir.resolve(name), content);
    return name;
  }

  /** Writes a workflow of one action, named "only", and returns its job.properties. */
  String workflow(String action) throws IOException {
    Files.createDirectories(dir.resolve("app"));
    write(
        "app/workflow.xml",
        """
        <workflow-app name="one" xmlns="uri:oozie:workflow:0.5">
          <start to="only"/>
          <action name="only">%s<ok to="end"/><error to="fail"/></action>
          <kill name="fail"><message>Failed.</message></kill>
          <end name="end"/>
        </workflow-app>
        """
            .formatted(action));
    return write("app/job.properties", "oozie.wf.application.path=.\n");
  }

  private ProcessBuilder typing(String line) {
    // A test run in the background inherits an ignored SIGINT.
    List<String> words =
        new ArrayList<>(List.of("setsid", "env", "--default-signal=INT", DIST + "/bin/swiftlet"));
    words.addAll(List.of(line.split(" ", -1)));
    ProcessBuilder builder = new ProcessBuilder(words).directory(dir.toFile());
    builder.environment().keySet().removeIf(name -> name.matches("(OS|ST)_.*"));
    builder.environment().putAll(environment);
    return builder;
  }

  Command run(String line) throws IOException, InterruptedException {
    return Command.run(typing(line), LIMIT);
  }

  JsonNode json(String line) throws IOException, InterruptedException {
    return Json.MAPPER.readTree(run(line + " --json").succeeded());
  }

  Running start(String line) throws IOException {
    Path output = Files.createTempFile(dir, "command", ".out");
    Process process =
        typing(line).redirectErrorStream(true).redirectOutput(output.toFile()).start();
    started.add(process);
    return new Running(process, output);
  }

  /** The processes that run from a node directory whose path starts like this one. */
  List<ProcessHandle> processes(String under) {
    String path = home.resolve("clusters") + "/" + under;
    return ProcessHandle.allProcesses()
        .filter(process -> process.info().commandLine().orElse("").contains(path))
        .toList();
  }

  /** The addresses that this user's clusters listen on. */
  List<String> listening() throws IOException, InterruptedException {
    List<String> owners =
        processes("").stream().map(process -> "pid=" + process.pid() + ",").toList();
    return Command.run(new ProcessBuilder("ss", "-Hltnp"), LIMIT)
        .succeeded()
        .lines()
        .filter(line -> owners.stream().anyMatch(line::contains))
        .map(line -> line.split("\\s+", -1)[3].replaceAll("\\[::ffff:|]", ""))
        .toList();
  }

  /** The files that this user's clusters hold open in /tmp, where no delete would find them. */
  List<Path> strayFiles() throws IOException {
    List<Path> open = new ArrayList<>();
    for (ProcessHandle process : processes("")) {
      try {
        for (Path descriptor : Folders.list(Path.of("/proc/" + process.pid() + "/fd"))) {
          open.add(Files.readSymbolicLink(descriptor));
        }
      } catch (IOException | UncheckedIOException closedMeanwhile) {
        // The daemons' files stay open.
      }
    }
    List<Path> own = List.of(dir, Command.root(), Path.of(System.getProperty("java.home")));
    return open.stream()
        .filter(file -> file.startsWith("/tmp") && own.stream().noneMatch(file::startsWith))
        .toList();
  }

  /** The directory of the newest job. */
  Path lastJob() throws IOException {
    List<Path> jobs = Folders.list(home.resolve("jobs"));
    return jobs.get(jobs.size() - 1);
  }

  void assertNoClusterIsLeft() throws IOException, InterruptedException {
    assertThat(processes("")).isEmpty();
    assertThat(Folders.list(home.resolve("clusters"))).isEmpty();
    assertThat(json("cluster list")).isEmpty();
  }

  @Override
  public void close() throws IOException, InterruptedException {
    for (Process process : started) {
      process.destroyForcibly().waitFor();
    }
    for (Path cluster : Folders.list(home.resolve("clusters"))) {
      run("cluster delete " + cluster.getFileName()).succeeded();
    }
  }
}
