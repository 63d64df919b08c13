package dev.swiftlet.etl.workflow;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.action.Actions;
import dev.swiftlet.etl.el.Expressions;
import dev.swiftlet.etl.engine.Engine;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Problems;
import dev.swiftlet.etl.log.Failures;
import dev.swiftlet.etl.state.NodeState;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Checks all of a workflow before any of it runs, and says what it would do. */
public final class Plan {
  private static final Pattern NAMED_NODE =
      Pattern.compile(
          "(?:wf:(?:action\\w+|error\\w+|transition)|hadoop:counters)\\(\\s*['\"]([^'\"]+)['\"]\\s*\\)");

  private final Engine engine;
  private final List<Step> steps = new ArrayList<>();
  private final Problems problems = new Problems();

  /** A node, and what it does. */
  public record Step(NodeState node, String does) {}

  private Plan(Engine engine) {
    this.engine = engine;
  }

  /** The steps, each before those that follow it. Throws all the faults that it finds. */
  public static List<Step> of(Workflow workflow, Engine engine) throws IOException {
    Plan plan = new Plan(engine);
    plan.add(workflow, "");
    plan.problems.raise();
    return plan.steps.stream()
        .map(step ->
            new Step(step.node(), engine.secrets().hide(step.does()).replaceAll("\\s+", " ")))
        .toList();
  }

  private void add(Workflow workflow, String prefix) throws IOException {
    Scope scope = new Scope(workflow, prefix, engine, null);
    for (Node node : workflow.graph().inOrder()) {
      int place = steps.size();
      String does = "";
      try {
        checkNamedNodes(workflow, node);
        does = check(workflow, node, scope);
      } catch (BadInput | IllegalArgumentException e) {
        for (String fault : Failures.describe(e).lines().toList()) {
          if (!fault.contains(Expressions.LATER)) {
            problems.add(
                fault.matches(".*?:\\d+: .*") ? new BadInput(fault) : node.element().error(fault));
          }
        }
      }
      steps.add(place, new Step(scope.pending(node), does));
    }
  }

  private String check(Workflow workflow, Node node, Scope scope) throws IOException {
    Expressions expressions = scope.expressions();
    if (!node.isAction()) {
      node.element().rewrite(expressions);
      if (node.type().equals("decision")) {
        return node.element().child("switch").all("case").stream()
            .map(each -> "if " + each.value() + " then " + Node.target(each))
            .collect(joining("; "));
      }
      return node.element().value("message").orElse("");
    }
    Retries.of(node, expressions);
    if (node.type().equals("sub-workflow")) {
      Workflow child = workflow.child(node, expressions);
      add(child, scope.nameOf(node) + "/");
      return child.name();
    }
    Actions action = workflow.action(node, expressions);
    engine.adoptWarehouse(action.settings());
    return action.describe();
  }

  private static void checkNamedNodes(Workflow workflow, Node node) {
    node.element()
        .rewrite(source -> {
          for (Matcher named = NAMED_NODE.matcher(source.text()); named.find(); ) {
            try {
              workflow.graph().node(named.group(1));
            } catch (BadInput e) {
              throw source.at(named.start()).error(String.valueOf(e.getMessage()), e);
            }
          }
          return source.text();
        });
  }
}
