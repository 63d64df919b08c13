package dev.swiftlet.cli.cluster;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.Table;
import dev.swiftlet.cluster.ClusterRequest;
import dev.swiftlet.cluster.ClusterStatus;
import dev.swiftlet.cluster.Workspace;
import dev.swiftlet.cluster.template.EngineKind;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code swiftlet cluster}. */
@Command(
    name = "cluster",
    description = "Create, scale and delete Hadoop and Spark clusters, and run jobs on them.",
    subcommands = RunCommand.class)
public final class ClusterCommand {
  @Command(name = "create", description = "Create a cluster, and wait until it is ready.")
  void create(
      @Parameters(paramLabel = "NAME") String name, @Mixin Shape shape, @Mixin Output output)
      throws IOException, InterruptedException {
    ClusterRequest request = shape.request(EngineKind.HADOOP);
    CtrlC.interrupts(
        () -> Workspace.current().clusters().create(name, request).run(output::progress));
    status(name, output);
  }

  @Command(name = "list", description = "List the clusters.")
  void list(@Mixin Output output) throws IOException, InterruptedException {
    List<ClusterStatus> all = Workspace.current().clusters().list();
    Table table = new Table("NAME", "STATE", "ENGINE", "PROVIDER", "WORKERS", "CREATED");
    all.forEach(one ->
        table.row(
            one.name(), one.state(), one.engine(), one.provider(), one.workers(), one.created()));
    output.print(all, table::toString);
  }

  @Command(name = "status", description = "Show a cluster's nodes and their health.")
  void status(@Parameters(paramLabel = "NAME") String name, @Mixin Output output)
      throws IOException, InterruptedException {
    ClusterStatus status = Workspace.current().clusters().status(name);
    output.print(status, () -> describe(status));
  }

  @Command(
      name = "scale",
      description = {
        "Change the number of workers, and replace dead ones.",
        "A worker goes only when no job and no HDFS block needs it any more."
      })
  void scale(
      @Parameters(paramLabel = "NAME") String name,
      @Option(
              names = "--workers",
              paramLabel = "N",
              required = true,
              description = "How many the group shall have.")
          int workers,
      @Option(
              names = "--group",
              paramLabel = "GROUP",
              description = "The worker group. Default: the first.")
          @Nullable String group,
      @Mixin Output output)
      throws IOException, InterruptedException {
    Workspace.current().clusters().scale(name, group, workers).run(output::progress);
    status(name, output);
  }

  @Command(name = "delete", description = "Delete a cluster, with its running jobs and its HDFS.")
  void delete(@Parameters(paramLabel = "NAME") String name, @Mixin Output output)
      throws IOException, InterruptedException {
    Workspace.current().clusters().delete(name).run(output::progress);
    output.print(Map.of("deleted", name), () -> "Deleted " + name + ".");
  }

  private static String describe(ClusterStatus status) {
    Table nodes = new Table("NODE", "ADDRESS", "DAEMONS");
    for (ClusterStatus.NodeStatus node : status.nodes()) {
      String daemons =
          node.daemons().entrySet().stream()
              .map(daemon -> daemon.getKey() + " " + daemon.getValue())
              .collect(Collectors.joining(", "));
      nodes.row(node.name(), node.address(), daemons);
    }
    StringBuilder text =
        new StringBuilder(
            "%s is %s (%s, %s).\n\n%s\n"
                .formatted(
                    status.name(), status.state(), status.engine(), status.provider(), nodes));
    status.details().forEach((key, value) -> text.append(key + ": " + value + "\n"));
    return text.toString();
  }
}
