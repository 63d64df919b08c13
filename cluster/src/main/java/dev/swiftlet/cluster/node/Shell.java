package dev.swiftlet.cluster.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.cluster.state.Node;
import dev.swiftlet.cluster.util.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Runs bash on one node. All that Swiftlet does to a running node goes through here. */
public final class Shell {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  private final Node node;
  private final String dir;
  private final List<String> launcher;

  /**
   * Makes a shell.
   *
   * @param dir the node's directory, as the node sees it
   * @param launcher a command that runs its last argument as a script on the node
   */
  public Shell(Node node, String dir, List<String> launcher) {
    this.node = node;
    this.dir = dir;
    this.launcher = launcher;
  }

  /** Makes any text one word of a script. */
  public static String quote(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }

  public static String quote(List<String> words) {
    return words.stream().map(Shell::quote).collect(Collectors.joining(" "));
  }

  /** A script that replaces a file. */
  public static String writing(String file, String content) {
    return "printf %s " + quote(content) + " >" + quote(file) + "\n";
  }

  /** The path of a file in the node's directory. */
  public String path(String name) {
    return dir + "/" + name;
  }

  /** A script that calls the node's own control script. */
  public String control(String... args) {
    return quote(path("node")) + " " + quote(List.of(args));
  }

  public ProcessBuilder command(String script) {
    List<String> words = new ArrayList<>(launcher);
    words.add(script);
    return new ProcessBuilder(words);
  }

  /** Starts a script. It travels on standard input, so it may hold secrets. */
  public Process start(String script) throws IOException {
    Process process = command("exec bash -es").start();
    try (OutputStream in = process.getOutputStream()) {
      in.write(("{\n" + script + "\n} </dev/null\n").getBytes(UTF_8));
    } catch (IOException _) {
      // The shell did not start; its exit code and message say why.
    }
    return process;
  }

  /** Returns the script's output. */
  public String run(String script) throws IOException, InterruptedException {
    return Children.finish("On " + node.name(), LIMIT, List.of(start(script)));
  }

  /** Asks a web service on the cluster's network; empty if it does not answer. */
  public Optional<JsonNode> getJson(String url) throws IOException, InterruptedException {
    String body = run(curl(url) + " || true");
    try {
      return Optional.of(Json.MAPPER.readTree(body)).filter(JsonNode::isObject);
    } catch (JsonProcessingException _) {
      return Optional.empty();
    }
  }

  public static String curl(String... args) {
    return "curl -q --silent --show-error --fail --noproxy '*' --max-time 20 "
        + quote(List.of(args));
  }

  /** Kills the processes that inherited an environment variable whose line matches a pattern. */
  public void killMarked(String pattern) throws IOException, InterruptedException {
    run(
        """
        while marked=$(grep -lsxz -- %s /proc/[0-9]*/environ | cut -d/ -f3); [[ $marked ]]; do
          kill -KILL $marked 2>/dev/null || true
          sleep 0.1
        done
        """
            .formatted(quote(pattern)));
  }
}
