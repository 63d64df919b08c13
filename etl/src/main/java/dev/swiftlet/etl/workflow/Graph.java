package dev.swiftlet.etl.workflow;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Element;
import dev.swiftlet.etl.input.Problems;
import dev.swiftlet.etl.input.Typography;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The nodes of a workflow, with every transition known, no cycle, and each fork joined. */
final class Graph {
  private static final int MOST_NODES = 1000;
  private static final String NODES = "start end kill decision fork join action";

  private final Map<String, Node> nodes = new LinkedHashMap<>();
  private final Map<String, Set<String>> exits = new HashMap<>();
  private final Map<String, String> joins = new HashMap<>();
  private final List<Node> order = new ArrayList<>();

  Graph(Element root) throws IOException {
    root.allowOnly(NODES + " parameters global credentials info");
    root.child("start");
    root.child("end");
    List<Element> elements =
        root.children().stream()
            .filter(child -> List.of(NODES.split(" ")).contains(child.name()))
            .toList();
    if (elements.size() > MOST_NODES) {
      throw root.error("the workflow has more than the limit of " + MOST_NODES + " nodes.");
    }
    Set<String> names = new HashSet<>();
    elements.forEach(element -> names.add(element.attributes().getOrDefault("name", "").strip()));
    Problems problems = new Problems();
    for (Element element : elements) {
      problems.check(() -> add(Node.of(element)));
      problems.check(() ->
          Node.transitions(element)
              .forEach(transition -> checkTarget(transition, names, problems)));
    }
    problems.raise();
    Set<String> done = new HashSet<>();
    sort(node(Node.START), new ArrayList<>(), done);
    Collections.reverse(order);
    List<Node> reachable = List.copyOf(order);
    nodes.values().forEach(node -> sort(node, new ArrayList<>(), done));
    for (int i = reachable.size() - 1; i >= 0; i--) {
      exits.put(reachable.get(i).name(), findExits(reachable.get(i)));
    }
    for (String exit : exitsOf(Node.START)) {
      if (node(exit).type().equals("join")) {
        throw node(exit).element().error("the join " + exit + " can be reached without a fork.");
      }
    }
  }

  Node node(String name) {
    Node node = nodes.get(name);
    if (node == null) {
      throw new BadInput("there is no node named " + name + ".");
    }
    return node;
  }

  /** Every node. Of those that can be reached, each comes before all that follow it. */
  List<Node> inOrder() {
    return order;
  }

  Node joinOf(Node fork) {
    return node(requireNonNull(joins.get(fork.name())));
  }

  /** A node and all that can follow it. */
  Set<Node> from(String name) {
    Set<String> seen = new HashSet<>();
    for (Deque<String> todo = new ArrayDeque<>(List.of(name)); !todo.isEmpty(); ) {
      String next = todo.pop();
      if (seen.add(next)) {
        todo.addAll(node(next).successors());
      }
    }
    Set<Node> found = Collections.newSetFromMap(new java.util.IdentityHashMap<>());
    seen.forEach(each -> found.add(node(each)));
    return found;
  }

  /** True for a kill node, and for the nodes that only report or tidy up on the way to one. */
  boolean isDoomed(Node node) {
    return exitsOf(node.name()).isEmpty();
  }

  private void add(Node node) {
    Node other = nodes.putIfAbsent(node.name(), node);
    if (other != null) {
      throw node.element()
          .error(
              "the name "
                  + node.name()
                  + " is already used on line "
                  + other.element().position().line()
                  + ".");
    }
  }

  private static void checkTarget(Element transition, Set<String> names, Problems problems) {
    String target = Node.target(transition);
    if (!names.contains(target)) {
      problems.add(
          transition.error(
              Typography.quoteIn(target)
                  .orElse(
                      "<"
                          + transition.name()
                          + "> leads to "
                          + target
                          + ", but no node has that name.")));
    }
  }

  private void sort(Node node, List<String> trail, Set<String> done) {
    if (done.contains(node.name())) {
      return;
    }
    trail.add(node.name());
    List<Element> transitions = Node.transitions(node.element());
    // Backwards, so that the reversed order lists branches as they are written.
    for (int i = transitions.size() - 1; i >= 0; i--) {
      String target = Node.target(transitions.get(i));
      if (trail.contains(target)) {
        String cycle = String.join(" -> ", trail.subList(trail.indexOf(target), trail.size()));
        throw transitions.get(i).error("this makes a cycle: " + cycle + " -> " + target + ".");
      }
      sort(node(target), trail, done);
    }
    trail.remove(trail.size() - 1);
    done.add(node.name());
    order.add(node);
  }

  /** The joins and the end at which a path from a node can leave its fork. */
  private Set<String> findExits(Node node) {
    if (node.type().equals("join") || node.type().equals("end")) {
      return Set.of(node.name());
    }
    Set<String> found = new TreeSet<>();
    node.successors().forEach(next -> found.addAll(exitsOf(next)));
    if (!node.type().equals("fork")) {
      return Collections.unmodifiableSet(found);
    }
    if (found.size() != 1 || !node(found.iterator().next()).type().equals("join")) {
      throw node.element()
          .error(
              "every path of the fork "
                  + node.name()
                  + " must lead to the same join, but they lead to "
                  + found
                  + ".");
    }
    joins.put(node.name(), found.iterator().next());
    return exitsOf(joinOf(node).next().getFirst());
  }

  private Set<String> exitsOf(String name) {
    return exits.getOrDefault(name, Set.of());
  }
}
