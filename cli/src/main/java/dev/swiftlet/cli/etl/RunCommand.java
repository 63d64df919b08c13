package dev.swiftlet.cli.etl;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.Table;
import dev.swiftlet.etl.Jobs;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.state.NodeState;
import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.RunStore;
import dev.swiftlet.etl.state.Status;
import dev.swiftlet.etl.workflow.Plan;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "run",
    description = "Run a workflow, or every period of a coordinator that is due and not done.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RunCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "job.properties",
      description = "The job's properties, as given to Oozie.")
  Path job;

  @Option(names = "-D", paramLabel = "NAME=VALUE", description = "Set or override a property.")
  Map<String, String> overrides = new LinkedHashMap<>();

  @Option(names = "--dry-run", description = "Check the job and print its plan.")
  boolean dryRun;

  @Mixin MasterOption master;
  @Mixin Output output;

  @Override
  public Integer call() throws Exception {
    Jobs jobs = new Jobs(RunStore.ofUser(), master.url(), output::progress);
    return Printing.reportingFaults(output, () -> dryRun ? plan(jobs) : run(jobs));
  }

  private int run(Jobs jobs) throws IOException {
    List<RunState> runs = jobs.run(job, overrides);
    output.print(
        runs,
        () -> runs.stream().map(run -> Printing.run(run, jobs.store())).collect(joining("\n")));
    return runs.stream().allMatch(run -> run.status() == Status.SUCCEEDED) ? 0 : 1;
  }

  private int plan(Jobs jobs) throws IOException {
    Jobs.DryRun plan = jobs.plan(job, overrides);
    Table table = new Table("NODE", "KIND", "NEXT", "ON ERROR", "DOES");
    for (Plan.Step step : plan.steps()) {
      NodeState node = step.node();
      table.row(
          node.name(),
          node.type(),
          String.join(", ", node.next()),
          Objects.toString(node.onError(), ""),
          step.does());
    }
    output.print(
        plan,
        () ->
            table
                + periods(plan.periods())
                + "\nNo fault was found in "
                + plan.name()
                + ". Nothing was run.");
    return 0;
  }

  private static String periods(@Nullable List<Instant> periods) {
    if (periods == null) {
      return "";
    }
    return "\n"
        + Log.count(periods.size(), "period")
        + " to run"
        + (periods.isEmpty()
            ? "."
            : ", from " + periods.getFirst() + " to " + periods.getLast() + ".");
  }
}
