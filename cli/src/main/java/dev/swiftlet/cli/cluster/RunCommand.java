package dev.swiftlet.cli.cluster;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cluster.Workspace;
import dev.swiftlet.cluster.job.Job;
import dev.swiftlet.cluster.job.JobCommand;
import dev.swiftlet.cluster.job.JobRun;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code swiftlet cluster run}. */
@Command(
    name = "run",
    customSynopsis = "swiftlet cluster run (NAME | --transient) [OPTIONS] -- JOB",
    description = {
      "Run a job, and exit with its exit code. JOB is one of:",
      "  jar JAR ARGS               as for 'hadoop jar'; JAR may be 'examples'",
      "  spark [OPTIONS] JAR ARGS   as for spark-submit",
      "  etl job.properties ARGS    as for 'swiftlet etl run'",
      "A JAR is a local file or a URI such as swift://CONTAINER.SERVICE/app.jar.",
      "With NAME, --workers scales that cluster first."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RunCommand implements Callable<Integer> {
  @Option(
      names = "--transient",
      description = "Create a cluster for this job, and delete it afterwards.")
  private boolean isTransient;

  @Parameters(hidden = true)
  private List<String> words = List.of();

  @Mixin private Shape shape;
  @Mixin private Output output;
  @Spec private CommandSpec spec;

  private Job job;

  @Override
  public Integer call() throws IOException, InterruptedException {
    checkUsage();
    JobCommand command = JobCommand.parse(words.subList(isTransient ? 0 : 1, words.size()));
    CtrlC.interrupts(() -> {
      // With --json, standard output is kept for the job's record.
      job = accept(command).run(output.isJson() ? System.err : System.out, System.err);
      if (job.error() != null) {
        output.progress("swiftlet: " + job.error().replaceAll("\\s*\\R\\s*", " "));
      }
      if (output.isJson()) {
        output.print(job, job::id);
      }
    });
    int exitCode = Objects.requireNonNullElse(job.exitCode(), 1);
    if (exitCode != 0 && job.state() == Job.State.FAILED && job.error() == null) {
      output.progress("swiftlet: The job failed with code " + exitCode + ". See " + job.logs());
    }
    return exitCode == 0 && job.error() != null ? 1 : exitCode;
  }

  private void checkUsage() {
    List<String> typed = spec.root().commandLine().getParseResult().originalArgs();
    int dashes = typed.indexOf("--");
    int names = dashes < 0 ? -1 : words.size() - (typed.size() - dashes - 1);
    if (names != (isTransient ? 0 : 1)) {
      throw new ParameterException(
          spec.commandLine(), "Give either a cluster's name or --transient, then --, then the job");
    }
    if (!isTransient && !shape.isOnlyASize()) {
      throw new ParameterException(
          spec.commandLine(), "--template and --provider go with --transient");
    }
  }

  private JobRun accept(JobCommand command) throws IOException, InterruptedException {
    Workspace workspace = Workspace.current();
    if (isTransient) {
      return workspace.jobs().onTransient(shape.request(command.usualEngine()), command);
    }
    Integer workers = shape.workers();
    if (workers != null) {
      command.checkRunsOn(workspace.clusters().usable(words.getFirst()).template().engine());
      workspace.clusters().scale(words.getFirst(), null, workers).run(output::progress);
    }
    return workspace.jobs().on(words.getFirst(), command);
  }
}
