package dev.swiftlet.etl.workflow;

import dev.swiftlet.etl.action.Actions;
import dev.swiftlet.etl.input.Element;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A node of a workflow.
 *
 * @param type the name of its element, or for an action that of the element inside
 */
record Node(
    String name, String type, List<String> next, @Nullable String onError, Element element) {
  static final String START = ":start:";

  private static final List<String> BESIDE_ACTION = List.of("ok", "error", "info");

  static Node of(Element element) {
    String name = element.name().equals("start") ? START : element.attribute("name");
    if (!element.name().equals("start") && !name.matches("[a-zA-Z_][\\w-]{0,127}")) {
      throw element.error(name + " is not a valid name. Use up to 128 letters, digits, - and _.");
    }
    if (element.name().equals("action")) {
      return action(name, element);
    }
    List<String> next = transitions(element).stream().map(Node::target).toList();
    return new Node(name, element.name(), next, null, element);
  }

  private static Node action(String name, Element element) {
    List<Element> bodies =
        element.children().stream().filter(child -> !BESIDE_ACTION.contains(child.name())).toList();
    if (bodies.size() != 1) {
      throw element.error("<action> holds one action, then <ok> and <error>.");
    }
    String kind = bodies.getFirst().name();
    if (!Actions.KINDS.contains(kind)) {
      throw bodies
          .getFirst()
          .error(
              "the action <"
                  + kind
                  + "> is not supported. These are: "
                  + String.join(", ", Actions.KINDS)
                  + ".");
    }
    return new Node(
        name, kind, List.of(target(element.child("ok"))), target(element.child("error")), element);
  }

  /** The elements that name a following node. */
  static List<Element> transitions(Element element) {
    return switch (element.name()) {
      case "start", "join" -> List.of(element);
      case "action" -> List.of(element.child("ok"), element.child("error"));
      case "fork" -> {
        element.allowOnly("path");
        yield element.children();
      }
      case "decision" -> {
        Element choices = element.child("switch");
        choices.allowOnly("case default");
        yield Stream.concat(choices.all("case").stream(), Stream.of(choices.child("default")))
            .toList();
      }
      default -> List.of();
    };
  }

  static String target(Element transition) {
    return transition.attribute(transition.name().equals("path") ? "start" : "to");
  }

  boolean isAction() {
    return element.name().equals("action");
  }

  Element body() {
    return element.child(type);
  }

  List<String> successors() {
    return Stream.concat(next.stream(), Stream.ofNullable(onError)).toList();
  }
}
