package dev.swiftlet.cli.etl;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.Table;
import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.RunStore;
import java.io.IOException;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "status", description = "List the runs, or show one.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class StatusCommand implements Callable<Integer> {
  @Parameters(paramLabel = "RUN", arity = "0..1", description = "The id of the run.")
  @Nullable String id;

  @Mixin Output output;

  @Override
  public Integer call() throws IOException {
    RunStore store = RunStore.ofUser();
    if (id != null) {
      RunState run = store.get(id);
      output.print(run, () -> Printing.run(run, store));
      return 0;
    }
    List<RunState> runs = store.list();
    Table table = new Table("RUN", "STATE", "STARTED", "PERIOD");
    runs.forEach(run ->
        table.row(
            run.id(),
            run.status(),
            run.started().truncatedTo(ChronoUnit.SECONDS),
            Objects.toString(run.period(), "")));
    output.print(
        runs,
        () ->
            runs.isEmpty()
                ? "There are no runs yet. Start one: swiftlet etl run job.properties"
                : table.toString());
    return 0;
  }
}
