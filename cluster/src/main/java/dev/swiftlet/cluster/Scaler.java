package dev.swiftlet.cluster;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.cluster.engine.Engine;
import dev.swiftlet.cluster.engine.Health;
import dev.swiftlet.cluster.node.Shell;
import dev.swiftlet.cluster.provider.Provider;
import dev.swiftlet.cluster.state.Cluster;
import dev.swiftlet.cluster.state.ClusterStore;
import dev.swiftlet.cluster.state.Node;
import dev.swiftlet.cluster.state.Phase;
import dev.swiftlet.cluster.template.NodeGroup;
import dev.swiftlet.cluster.template.Template;
import dev.swiftlet.cluster.util.Poll;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Adds nodes to a locked cluster, and takes them out without losing their work. */
final class Scaler {
  private static final Duration BETWEEN_FAILURE_CHECKS = Duration.ofSeconds(4);

  private final ClusterStore store;
  private final Provider provider;
  private final Consumer<String> progress;
  private Instant nextFailureCheck = Instant.EPOCH;

  Scaler(ClusterStore store, Provider provider, Consumer<String> progress) {
    this.store = store;
    this.provider = provider;
    this.progress = progress;
  }

  /**
   * Keeps the group's oldest healthy workers, adds what is missing and then removes the rest. So it
   * also replaces dead workers, and finishes an earlier attempt that was interrupted.
   */
  void scale(Cluster before, NodeGroup group, int count) throws IOException, InterruptedException {
    Template resized = before.template().withWorkers(group, count);
    List<Node> unhealthy = unhealthy(before, before.nodes());
    if (unhealthy.contains(Node.MASTER)) {
      throw new IOException(
          "The master is not healthy; see 'swiftlet cluster status " + before + "'.");
    }
    List<Node> members =
        before.workers().stream().filter(node -> node.group().equals(group.name())).toList();
    List<Node> kept =
        members.stream().filter(node -> !unhealthy.contains(node)).limit(count).toList();
    List<Node> added = before.newWorkers(group, count - kept.size());
    List<Node> leaving = members.stream().filter(node -> !kept.contains(node)).toList();

    Cluster grown = store.save(before.with(Phase.SCALING).plus(added));
    if (added.isEmpty() && leaving.isEmpty() && before.phase() == Phase.SCALING) {
      finishRemoval(grown);
    } else if (!added.isEmpty()) {
      grow(before, grown, added);
    }
    Cluster after = leaving.isEmpty() ? grown : remove(grown, leaving);
    store.save(after.with(resized).with(Phase.READY));
  }

  private void grow(Cluster before, Cluster grown, List<Node> added)
      throws IOException, InterruptedException {
    try {
      if (before.phase() == Phase.SCALING) {
        finishRemoval(before);
      }
      start(grown, added);
    } catch (IOException failure) {
      progress.accept("Rolling back.");
      try {
        store.save(remove(grown, added).with(before.phase()));
      } catch (IOException also) {
        throw new IOException(
            failure.getMessage() + " Rolling back failed too, so scale again: " + also.getMessage(),
            failure);
      }
      throw failure;
    }
  }

  /** Starts nodes that the cluster's record already lists, and waits until they have joined. */
  void start(Cluster cluster, List<Node> added) throws IOException, InterruptedException {
    progress.accept("Starting " + names(added) + ".");
    provider.apply(cluster, progress);
    Duration limit = provider.joinLimit(cluster);
    if (!Poll.until(limit, () -> haveJoined(cluster, added))) {
      throw new IOException(
          "Not up after %d minutes: %s."
              .formatted(limit.toMinutes(), names(unhealthy(cluster, added))));
    }
  }

  private boolean haveJoined(Cluster cluster, List<Node> added)
      throws IOException, InterruptedException {
    List<Node> missing = unhealthy(cluster, added);
    if (Instant.now().isAfter(nextFailureCheck)) {
      for (Node node : missing) {
        String failure = failureOf(provider.shell(cluster, node));
        if (!failure.isEmpty()) {
          throw new IOException("The node " + node.name() + " did not start: " + failure);
        }
      }
      nextFailureCheck = Instant.now().plus(BETWEEN_FAILURE_CHECKS);
    }
    return missing.isEmpty();
  }

  private static String failureOf(Shell shell) throws InterruptedException {
    try {
      return shell.run("cat " + Shell.quote(shell.path("failed"))).strip();
    } catch (IOException noFailureOrStillBooting) {
      return "";
    }
  }

  private Cluster remove(Cluster cluster, List<Node> leaving)
      throws IOException, InterruptedException {
    progress.accept("Decommissioning " + names(leaving) + ".");
    Engine.of(cluster).drain(provider.shell(cluster, Node.MASTER), leaving, progress);
    Cluster after = store.save(cluster.minus(leaving));
    finishRemoval(after);
    return after;
  }

  private void finishRemoval(Cluster cluster) throws IOException, InterruptedException {
    provider.apply(cluster, progress);
    Engine.of(cluster).forgetDrained(provider.shell(cluster, Node.MASTER));
  }

  private List<Node> unhealthy(Cluster cluster, List<Node> nodes)
      throws IOException, InterruptedException {
    Map<Node, Health> health = Engine.of(cluster).health(provider.shell(cluster, Node.MASTER));
    return nodes.stream().filter(node -> !requireNonNull(health.get(node)).isUp()).toList();
  }

  private static String names(List<Node> nodes) {
    return nodes.stream().map(Node::name).collect(Collectors.joining(", "));
  }
}
