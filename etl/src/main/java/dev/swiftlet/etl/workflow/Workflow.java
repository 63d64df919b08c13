package dev.swiftlet.etl.workflow;

import dev.swiftlet.etl.action.Actions;
import dev.swiftlet.etl.action.Definition;
import dev.swiftlet.etl.el.Expressions;
import dev.swiftlet.etl.el.FileFunctions;
import dev.swiftlet.etl.el.HadoopFunctions;
import dev.swiftlet.etl.el.WorkflowFunctions;
import dev.swiftlet.etl.el.WorkflowScope;
import dev.swiftlet.etl.engine.Engine;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Element;
import dev.swiftlet.etl.input.JobProperties;
import dev.swiftlet.etl.input.Problems;
import dev.swiftlet.etl.input.Source;
import dev.swiftlet.etl.input.Xml;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A workflow.xml with the properties that it runs under. */
public final class Workflow {
  private static final Pattern SCHEMA =
      Pattern.compile("|uri:oozie:workflow:(0\\.[1-5](\\.5)?|1\\.0)");
  private static final Pattern KNOWN_EARLY =
      Pattern.compile("[^:]*|wf:(name|appPath|conf|user|group)");
  private static final Map<String, Class<?>> LIBRARIES =
      Map.of(
          "wf",
          WorkflowFunctions.class,
          "fs",
          FileFunctions.class,
          "hadoop",
          HadoopFunctions.class);

  private final Path file;
  private final Element root;
  private final Graph graph;
  private final Map<String, String> properties = new LinkedHashMap<>();
  private final Engine engine;
  private final List<Path> callers;
  private final String name;

  public Workflow(Path file, Map<String, String> given, Engine engine) throws IOException {
    this(file, given, engine, List.of());
  }

  private Workflow(Path file, Map<String, String> given, Engine engine, List<Path> callers)
      throws IOException {
    this.file = file;
    this.engine = engine;
    this.callers = callers;
    Configuration conf = engine.conf(Map.of());
    root = Xml.read(file, conf, "workflow-app");
    if (!SCHEMA.matcher(root.namespace()).matches()) {
      throw root.error(
          "the schema " + root.namespace() + " is not one of uri:oozie:workflow:0.1 to 1.0.");
    }
    graph = new Graph(root);
    Path defaults = new Path(directory(), "config-default.xml");
    properties.putAll(given);
    if (defaults.getFileSystem(conf).exists(defaults)) {
      Xml.read(defaults, conf, "configuration")
          .properties()
          .forEach(
              (key, value) -> properties.putIfAbsent(key, JobProperties.fill(value, properties)));
    }
    JobProperties.applyParameters(root, properties);
    engine.secrets().learn(properties);
    name =
        new Expressions(properties, Map.of(), this, function -> false)
            .apply(
                new Source(
                    root.attribute("name").replaceAll("\\$\\{wf:[^}]*}", ""), root.position()));
  }

  /** The file that an application path means: itself, or the one of that name in it. */
  public static Path fileAt(Path path, String standardName) {
    return path.getName().endsWith(".xml") ? path : new Path(path, standardName);
  }

  public String name() {
    return name;
  }

  Graph graph() {
    return graph;
  }

  Map<String, String> properties() {
    return properties;
  }

  Path directory() {
    return file.getParent();
  }

  /** Its expressions. While it is only checked, those that depend on the run are left open. */
  Expressions expressions(WorkflowScope scope, boolean checking) {
    return new Expressions(
        properties,
        LIBRARIES,
        scope,
        function -> checking && !KNOWN_EARLY.matcher(function).matches());
  }

  /** The Hadoop settings of the global section. */
  Map<String, String> globalSettings(Expressions expressions) throws IOException {
    Map<String, String> settings = new LinkedHashMap<>();
    for (Element global : root.all("global")) {
      global.allowOnly("job-tracker resource-manager name-node launcher job-xml configuration");
      addSettings(global.rewrite(expressions), settings);
    }
    return settings;
  }

  Actions action(Node node, Expressions expressions) throws IOException {
    Element body = fill(node.body(), expressions);
    Map<String, String> settings = globalSettings(expressions);
    addSettings(body, settings);
    engine.secrets().learn(settings);
    return new Actions(
        new Definition(
            body, settings, directory(), properties, engine.conf(settings), engine.secrets()));
  }

  Workflow child(Node node, Expressions expressions) throws IOException {
    Element body = fill(node.body(), expressions);
    body.allowOnly("app-path propagate-configuration configuration");
    Map<String, String> given = new LinkedHashMap<>();
    properties.forEach((key, value) -> {
      if (body.find("propagate-configuration").isPresent()
          || key.equals("user.name")
          || key.startsWith("oozie.")) {
        given.put(key, value);
      }
    });
    body.find("configuration").ifPresent(configuration -> given.putAll(configuration.properties()));
    Element appPath = body.child("app-path");
    Path childFile = fileAt(resolve(appPath.value()), "workflow.xml");
    given.put("oozie.wf.application.path", appPath.value());
    List<Path> chain = Stream.concat(callers.stream(), Stream.of(file)).toList();
    if (chain.contains(childFile)) {
      throw appPath.error("this makes a cycle: " + Source.name(childFile) + " calls itself.");
    }
    if (!childFile.getFileSystem(engine.conf(Map.of())).exists(childFile)) {
      throw appPath.error("there is no workflow " + Source.name(childFile) + ".");
    }
    return new Workflow(childFile, given, engine, chain);
  }

  /** Reports every faulty expression of the element, and not just the first. */
  private static Element fill(Element element, Expressions expressions) {
    Problems problems = new Problems();
    Element filled =
        element.rewrite(source -> {
          try {
            return expressions.apply(source);
          } catch (BadInput e) {
            problems.add(e);
            return "";
          }
        });
    problems.raise();
    return filled;
  }

  private void addSettings(Element element, Map<String, String> settings) throws IOException {
    element
        .value("name-node")
        .filter(uri -> !uri.isEmpty())
        .ifPresent(uri -> settings.put("fs.defaultFS", uri));
    for (Element jobXml : element.all("job-xml")) {
      Path path = resolve(jobXml.value());
      Configuration conf = engine.conf(settings);
      if (!path.getFileSystem(conf).exists(path)) {
        throw jobXml.error("there is no file " + Source.name(path) + ".");
      }
      Xml.read(path, conf, "configuration")
          .properties()
          .forEach((key, value) -> settings.put(key, JobProperties.fill(value, properties)));
    }
    element
        .find("configuration")
        .ifPresent(configuration -> settings.putAll(configuration.properties()));
  }

  private Path resolve(String path) {
    return Definition.resolve(directory(), path, properties, engine.conf(Map.of()));
  }
}
