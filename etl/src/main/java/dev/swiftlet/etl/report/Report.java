package dev.swiftlet.etl.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.state.JsonFile;
import dev.swiftlet.etl.state.NodeState;
import dev.swiftlet.etl.state.QueryResult;
import dev.swiftlet.etl.state.QueryResult.Heading;
import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.Status;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The page: a summary, the errors, the graph, the actions, and each result with its chart. */
public final class Report {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss 'UTC'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);
  private static final Set<String> CONTROL =
      Set.of("start", "end", "kill", "decision", "fork", "join");

  private final RunState run;
  private final Html html = new Html();

  private Report(RunState run) {
    this.run = run;
  }

  public static void write(RunState run, Path file) throws IOException {
    JsonFile.replace(file, new Report(run).page().getBytes(UTF_8));
  }

  static boolean isAction(NodeState node) {
    return !CONTROL.contains(node.type());
  }

  static String word(Status status) {
    return status.name().toLowerCase(Locale.ROOT);
  }

  private String page() throws IOException {
    html.add("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">");
    html.add("<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">");
    if (run.status() == Status.RUNNING) {
      html.add("<meta http-equiv=\"refresh\" content=\"3\">");
    }
    html.add(
        "<title>%s: %s</title><link rel=\"icon\" href=\"data:,\">\n",
        run.name(), word(run.status()));
    try (InputStream style = requireNonNull(Report.class.getResourceAsStream("report.css"))) {
      html.add(
          "<style>"
              + new String(style.readAllBytes(), UTF_8).replace("%", "%%")
              + "</style></head><body>\n");
    }
    summary();
    errors();
    html.add("<div class=\"columns\">");
    graphs();
    actions();
    html.add("</div>");
    for (NodeState node : run.nodes()) {
      node.outcome().results().forEach(result -> result(node, result));
    }
    return html.add("</body></html>\n").toString();
  }

  private void summary() {
    html.add("<h1>%s <span class=\"badge %s\">%2$s</span></h1>", run.name(), word(run.status()));
    html.add(
        "<p class=\"quiet\">Run %s · attempt %s · started %s",
        run.id(), run.attempt(), TIME.format(run.started()));
    if (run.ended() != null) {
      html.add(" · ended %s", TIME.format(run.ended()));
    }
    if (run.period() != null) {
      html.add(" · period %s", TIME.format(run.period()));
    }
    html.add("</p>\n");
  }

  private void errors() {
    List<NodeState> failed =
        run.nodes().stream().filter(node -> node.error() != null && isAction(node)).toList();
    if (failed.isEmpty() && run.error() == null) {
      return;
    }
    html.add("<section class=\"errors\"><h2>Errors</h2>");
    failed.forEach(node -> html.add("<p><b>%s</b> %s</p>", node.name(), node.error()));
    if (run.error() != null) {
      html.add("<p><b>The run</b> %s</p>", run.error());
    }
    if (run.status() == Status.FAILED) {
      html.add("<p>When the cause is fixed: <code>swiftlet etl rerun %s</code></p>", run.id());
    }
    html.add("</section>\n");
  }

  private void graphs() {
    Map<String, List<NodeState>> workflows = new LinkedHashMap<>();
    for (NodeState node : run.nodes()) {
      workflows
          .computeIfAbsent(node.name().replaceFirst("/?[^/]*$", ""), parent -> new ArrayList<>())
          .add(node);
    }
    html.add("<section>");
    workflows.forEach((parent, nodes) -> {
      html.add(
          "<h2>%s</h2><div class=\"scroll\">",
          parent.isEmpty() ? "Workflow" : "Sub-workflow " + parent);
      new GraphPicture(nodes).draw(html);
      html.add("</div>\n");
    });
    html.add("</section>");
  }

  private void actions() {
    html.add(
        "<section><h2>Actions</h2><div class=\"scroll\"><table><tr><th>Action<th>Kind<th>State");
    html.add("<th class=\"number\">Time<th class=\"number\">Rows\n");
    for (NodeState node : run.nodes()) {
      if (isAction(node)) {
        Long rows = node.outcome().rows();
        html.add(
            "<tr><td>%s<td>%s<td><span class=\"badge %s\">%3$s</span><td class=\"number\">%s<td class=\"number\">%s\n",
            node.name(),
            node.type(),
            word(node.status()),
            node.time(),
            rows == null ? "" : String.format(Locale.ROOT, "%,d", rows));
      }
    }
    html.add("</table></div></section>");
  }

  private void result(NodeState node, QueryResult result) {
    html.add(
        "<section class=\"result\"><h2>Result of %s</h2><pre>%s</pre>",
        node.name(), result.query());
    html.add(
        "<p class=\"quiet\">%s%s, saved in %s</p><div class=\"columns\"><div class=\"scroll\"><table><tr>",
        result.rows() > result.head().size() ? "The first " + result.head().size() + " of " : "",
        Log.count(result.rows(), "row"),
        result.csv());
    for (Heading column : result.columns()) {
      html.add("<th class=\"%s\">%s", column.numeric() ? "number" : "text", column.name());
    }
    for (List<@Nullable String> row : result.head()) {
      html.add("\n<tr>");
      for (int i = 0; i < row.size(); i++) {
        String kind =
            (result.columns().get(i).numeric() ? "number" : "text")
                + (row.get(i) == null ? " quiet" : "");
        html.add("<td class=\"%s\">%s", kind, requireNonNullElse(row.get(i), "NULL"));
      }
    }
    html.add("</table></div>");
    BarChart.draw(result, html);
    html.add("</div></section>\n");
  }
}
