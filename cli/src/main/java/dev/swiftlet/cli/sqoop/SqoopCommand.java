package dev.swiftlet.cli.sqoop;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.etl.Printing;
import dev.swiftlet.cli.sql.WarehouseOptions;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.state.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;

/** {@code swiftlet sqoop}. Sqoop's own flags are passed on as they are. */
@Command(
    name = "sqoop",
    description = "Import from and export to MySQL, MariaDB and PostgreSQL, with Sqoop's flags.",
    preprocessor = SqoopCommand.PassOn.class,
    footer = {
      "",
      "Examples (docs/etl-sqoop.md has every flag):",
      "  swiftlet sqoop import --connect jdbc:mysql://db/shop --username etl -P \\",
      "    --table orders --target-dir swift://lake.cloud/orders -m 4",
      "  swiftlet sqoop export --connect URL --table totals --export-dir DIRECTORY",
      "  swiftlet sqoop eval --connect URL --query 'SELECT COUNT(*) FROM orders'"
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
public final class SqoopCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "TOOL FLAGS",
      arity = "1..*",
      description = "import, export, eval, list-tables or list-databases, then its flags.")
  private List<String> words;

  @Mixin private WarehouseOptions warehouse;
  @Mixin private Output output;

  static final class PassOn implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // picocli's signature
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec arg, Map<String, Object> info) {
      command.parser().unmatchedOptionsArePositionalParams(true);
      return false;
    }
  }

  /** picocli calls this. */
  public SqoopCommand() {}

  @Override
  public Integer call() throws Exception {
    return Printing.reportingFaults(
        output,
        () -> {
          Outcome outcome = warehouse.tools(output).sqoop(words);
          output.print(outcome, () -> text(outcome));
          return 0;
        });
  }

  private static String text(Outcome outcome) {
    if (!outcome.results().isEmpty()) {
      return Printing.result(outcome.results().getFirst());
    }
    return outcome.rows() == null
        ? outcome.data().getOrDefault("names", "")
        : Log.count(outcome.rows(), "row");
  }
}
