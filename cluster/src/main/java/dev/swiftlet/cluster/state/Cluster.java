package dev.swiftlet.cluster.state;

import dev.swiftlet.cluster.template.NodeGroup;
import dev.swiftlet.cluster.template.Template;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * All that is kept about a cluster. It is saved before anything is made, so that a later delete
 * finds everything.
 *
 * @param id tells this cluster from others of the same name, in the cloud and among processes
 * @param network the first three numbers of its addresses
 * @param secret lets its Spark processes recognise each other
 * @param workers oldest first
 */
public record Cluster(
    String name,
    String id,
    ProviderKind provider,
    Template template,
    Instant created,
    String network,
    String secret,
    Phase phase,
    List<Node> workers) {
  /** Lower addresses are left to the router and to DHCP. */
  public static final int MASTER_HOST = 10;

  private static final int WORKER_NUMBERS = 240;

  public List<Node> nodes() {
    return Stream.concat(Stream.of(Node.MASTER), workers.stream()).toList();
  }

  public String address(Node node) {
    return network + "." + (MASTER_HOST + node.number());
  }

  public String masterAddress() {
    return address(Node.MASTER);
  }

  public NodeGroup groupOf(Node node) {
    return template.group(node.group());
  }

  /** New workers. Numbers count on from the newest, so that a removed one is rarely reused. */
  public List<Node> newWorkers(NodeGroup group, int count) {
    Set<Integer> taken = workers.stream().map(Node::number).collect(Collectors.toSet());
    int newest = workers.isEmpty() ? 0 : workers.getLast().number();
    return IntStream.range(newest, newest + WORKER_NUMBERS)
        .map(number -> number % WORKER_NUMBERS + 1)
        .filter(number -> !taken.contains(number))
        .limit(count)
        .mapToObj(number -> new Node(group.name(), number))
        .toList();
  }

  public Cluster plus(List<Node> added) {
    return with(template, phase, Stream.concat(workers.stream(), added.stream()).toList());
  }

  public Cluster minus(List<Node> removed) {
    return with(template, phase, workers.stream().filter(node -> !removed.contains(node)).toList());
  }

  public Cluster with(Phase next) {
    return with(template, next, workers);
  }

  public Cluster with(Template resized) {
    return with(resized, phase, workers);
  }

  private Cluster with(Template newTemplate, Phase newPhase, List<Node> newWorkers) {
    return new Cluster(
        name, id, provider, newTemplate, created, network, secret, newPhase, newWorkers);
  }

  @Override
  public String toString() {
    return name;
  }
}
