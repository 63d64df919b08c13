package dev.swiftlet.etl.workflow;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.etl.action.Actions;
import dev.swiftlet.etl.durable.Threads;
import dev.swiftlet.etl.engine.Engine;
import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Element;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.log.Secrets;
import dev.swiftlet.etl.state.NodeState;
import dev.swiftlet.etl.state.Outcome;
import dev.swiftlet.etl.state.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;

/** Walks a workflow from its start, passing over what an earlier attempt finished. */
public final class Runner {
  private static final Pattern ABOUT_THE_ATTEMPT =
      Pattern.compile("wf:(lastErrorNode|error|run|transition|actionExternalStatus)");
  private static final AtomicBoolean EXITING = new AtomicBoolean();

  static {
    // What fails because the JVM is going down must not send the run along its error path.
    Runtime.getRuntime().addShutdownHook(new Thread(() -> EXITING.set(true)));
  }

  private final Workflow workflow;
  private final Graph graph;
  private final Scope scope;
  private final RunRecord record;
  private final Engine engine;
  private final Log log;
  private final Map<String, FutureTask<String>> visits = new ConcurrentHashMap<>();
  private final AtomicReference<String> killed = new AtomicReference<>();

  public Runner(Workflow workflow, String prefix, RunRecord record, Engine engine, Log log) {
    this.workflow = workflow;
    this.graph = workflow.graph();
    this.scope = new Scope(workflow, prefix, engine, record);
    this.record = record;
    this.engine = engine;
    this.log = log;
  }

  /** Returns the message of the kill node that ended it, or empty if it reached its end. */
  public Optional<String> run() throws IOException {
    for (Node node : graph.inOrder()) {
      record.know(scope.pending(node));
      // A failure's mail and tidying up are due again if the run fails again.
      if (graph.isDoomed(node) && state(node).status() != Status.PENDING) {
        record.restart(scope.nameOf(node));
      }
    }
    walk(graph.node(Node.START));
    return Optional.ofNullable(killed.get());
  }

  /** Follows transitions up to a join, the end, or a kill in any branch. */
  private Node walk(Node first) throws IOException {
    Node node = first;
    while (killed.get() == null && !node.type().equals("join")) {
      String next = visitOnce(node);
      if (next.isEmpty()) {
        break;
      }
      node = graph.node(next);
    }
    return node;
  }

  /** Branches may share a node, such as the one that mails a failure. */
  private String visitOnce(Node node) throws IOException {
    FutureTask<String> visit =
        visits.computeIfAbsent(node.name(), name -> new FutureTask<>(() -> visit(node)));
    visit.run();
    try {
      return visit.get();
    } catch (ExecutionException e) {
      String reason = log.explain(e);
      if (killed.compareAndSet(null, reason) && !EXITING.get()) {
        record.put(state(node).running().failed(reason, null));
      }
      return "";
    } catch (InterruptedException _) {
      throw Threads.interrupted();
    }
  }

  /** Returns the name of the next node, or empty text. */
  private String visit(Node node) throws IOException {
    return switch (node.type()) {
      case "kill" -> {
        String message =
            node.element()
                .rewrite(scope.expressions())
                .value("message")
                .orElse("Killed at " + node.name());
        killed.compareAndSet(null, log.secrets().hide(message));
        record.put(state(node).running().failed(log.secrets().hide(message), null));
        yield "";
      }
      case "fork" -> {
        pass(node, "");
        Threads.map(node.next(), node.next().size(), path -> walk(graph.node(path)));
        Node join = graph.joinOf(node);
        yield killed.get() == null ? pass(join, join.next().getFirst()) : "";
      }
      case "decision" -> {
        String choice = decide(node);
        log.of(scope.nameOf(node)).say("goes to " + choice);
        yield pass(node, choice);
      }
      default ->
          node.isAction() ? act(node) : pass(node, node.next().stream().findFirst().orElse(""));
    };
  }

  private String pass(Node node, String next) throws IOException {
    record.put(state(node).running().succeeded(next.isEmpty() ? null : next, Outcome.NONE));
    return next;
  }

  private String decide(Node decision) {
    List<Element> cases = decision.element().child("switch").all("case");
    String earlier = state(decision).taken();
    // Once work has begun on a choice it stands, since that work may have changed what was tested.
    if (earlier != null
        && decision.next().contains(earlier)
        && cases.stream().noneMatch(each -> ABOUT_THE_ATTEMPT.matcher(each.text()).find())
        && graph.from(earlier).stream()
            .anyMatch(node ->
                node.isAction()
                    && !graph.isDoomed(node)
                    && state(node).status() != Status.PENDING)) {
      return earlier;
    }
    for (Element each : cases) {
      String answer = scope.expressions().apply(each.source()).strip();
      if (!answer.matches("(?i)true|false|")) {
        throw each.error(
            "a <case> must give true or false, but gave '"
                + answer
                + "'. Put the whole test inside ${ }.");
      }
      if (Boolean.parseBoolean(answer)) {
        return Node.target(each);
      }
    }
    return decision.next().getLast();
  }

  private String act(Node node) throws IOException {
    Log own = log.of(scope.nameOf(node));
    String next = node.next().getFirst();
    if (state(node).status() == Status.SUCCEEDED
        && !Secrets.wereHiddenIn(state(node).outcome().data().toString())) {
      own.say("done earlier");
      return next;
    }
    Retries retries = Retries.of(node, scope.expressions());
    record.put(state(node).running());
    own.say("started");
    for (int retry = 0; ; retry++) {
      try {
        Outcome outcome = attempt(node, own);
        record.put(state(node).succeeded(next, outcome));
        own.say(
            "succeeded in "
                + state(node).time()
                + (outcome.rows() == null ? "" : ", " + Log.count(outcome.rows(), "row")));
        return next;
      } catch (Exception | LinkageError | OutOfMemoryError e) {
        while (EXITING.get()) {
          Threads.sleep(Duration.ofSeconds(1));
        }
        String reason = own.explain(e);
        own.say("failed: " + reason);
        if (retry >= retries.most() || killed.get() != null) {
          scope.failed(node);
          record.put(state(node).failed(reason, node.onError()));
          return requireNonNull(node.onError());
        }
        own.say(
            "retry "
                + (retry + 1)
                + " of "
                + retries.most()
                + " in "
                + retries.before(retry).toSeconds()
                + " s");
        Threads.sleep(retries.before(retry));
      }
    }
  }

  private Outcome attempt(Node node, Log own) throws IOException {
    String name = scope.nameOf(node);
    if (node.type().equals("sub-workflow")) {
      Optional<String> failure =
          new Runner(workflow.child(node, scope.expressions()), name + "/", record, engine, log)
              .run();
      if (failure.isPresent()) {
        throw new BadInput(failure.get());
      }
      return Outcome.NONE;
    }
    Actions action = workflow.action(node, scope.expressions());
    return action.run(
        new Work(engine, action.settings(), record.journal(name), own, record.results(name)));
  }

  private NodeState state(Node node) {
    return record.node(scope.nameOf(node));
  }
}
