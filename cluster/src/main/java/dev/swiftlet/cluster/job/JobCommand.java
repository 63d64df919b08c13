package dev.swiftlet.cluster.job;

import dev.swiftlet.cluster.template.EngineKind;
import dev.swiftlet.cluster.util.Refusal;
import dev.swiftlet.cluster.util.Words;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What to run: {@code jar JAR ARGS}, {@code spark [OPTIONS] JAR ARGS} or {@code etl FILE ARGS}.
 *
 * @param options for spark-submit
 * @param file the jar or the job.properties: a local path, a URI, or {@link #EXAMPLES}
 */
public record JobCommand(Kind kind, List<String> options, String file, List<String> args) {
  /** Stands for the jar of Hadoop's example programs. */
  static final String EXAMPLES = "examples";

  private static final Set<String> SPARK_FLAGS = Set.of("--verbose", "-v", "--load-spark-defaults");
  private static final String SECRET = "(?is).*?(password|secret|token|credential|apikey)[\\w.-]*";

  /** The kinds of job. */
  public enum Kind {
    JAR,
    SPARK,
    ETL
  }

  public static JobCommand parse(List<String> words) throws Refusal {
    if (words.isEmpty()) {
      throw Refusal.invalid("Name a job: jar JAR ARGS, spark JAR ARGS, or etl job.properties.");
    }
    Kind kind = Words.parse(Kind.class, "kind of job", words.getFirst());
    int at = 1;
    while (kind == Kind.SPARK && at < words.size() && words.get(at).startsWith("-")) {
      String option = words.get(at);
      if (option.matches("--(master|deploy-mode)(=.*)?")) {
        throw Refusal.invalid("Leave out " + option + ": the driver runs on the cluster's master.");
      }
      at += SPARK_FLAGS.contains(option) || option.contains("=") ? 1 : 2;
    }
    if (at >= words.size()) {
      throw Refusal.invalid(
          "'%s' needs %s."
              .formatted(words.getFirst(), kind == Kind.ETL ? "a job.properties file" : "a jar"));
    }
    JobCommand command =
        new JobCommand(
            kind, words.subList(1, at), words.get(at), words.subList(at + 1, words.size()));
    if (command.isLocalFile() && !new File(command.file).isFile()) {
      throw Refusal.invalid("No such file: " + new File(command.file).getAbsolutePath());
    }
    return command;
  }

  boolean isExamples() {
    return kind == Kind.JAR && file.equals(EXAMPLES);
  }

  boolean isLocalFile() {
    return kind == Kind.ETL || !(isExamples() || file.matches("(?s)[a-z][a-z0-9]*:/.*"));
  }

  /** The engine of a transient cluster that has no template. */
  public EngineKind usualEngine() {
    return kind == Kind.JAR ? EngineKind.HADOOP : EngineKind.SPARK;
  }

  public void checkRunsOn(EngineKind engine) throws Refusal {
    if (kind == Kind.JAR && engine != EngineKind.HADOOP) {
      throw Refusal.invalid(
          "A 'jar' job needs the hadoop engine. For a Spark program, use 'spark'.");
    }
  }

  /** The words for the job's record, with the values of secret options hidden. */
  List<String> redacted() {
    List<String> shown = new ArrayList<>(List.of(Words.of(kind)));
    String previous = "";
    for (String word : Stream.of(options, List.of(file), args).flatMap(List::stream).toList()) {
      boolean followsSecretOption = previous.startsWith("--") && previous.matches(SECRET);
      shown.add(
          followsSecretOption ? "***" : word.replaceFirst("(?s)(" + SECRET + "=).*", "$1***"));
      previous = word;
    }
    return shown;
  }
}
