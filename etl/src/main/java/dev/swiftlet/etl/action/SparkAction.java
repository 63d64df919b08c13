package dev.swiftlet.etl.action;

import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.Element;
import dev.swiftlet.etl.state.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code <spark>}. It runs where {@code --master} says, with its driver on this machine. */
final class SparkAction implements Action {
  private final Definition definition;
  private final List<String> jars;
  private final List<String> options = new ArrayList<>();

  SparkAction(Definition definition) {
    definition.allow("master mode name class jar spark-opts arg");
    this.definition = definition;
    Element jar = definition.element().child("jar");
    jars = List.of(jar.value().split("\\s*,\\s*"));
    if (jars.getFirst().matches(".*\\.(py|R)")) {
      throw jar.error(
          "only Java and Scala applications run here. Call your own spark-submit from a <shell> action.");
    }
    for (Iterator<String> words = definition.words("spark-opts").iterator(); words.hasNext(); ) {
      String word = words.next();
      definition.secrets().learnFrom(word);
      if (word.matches("--master|--deploy-mode") && words.hasNext()) {
        words.next();
      } else {
        options.add(word);
      }
    }
    definition.element().value("name").ifPresent(name -> options.addAll(List.of("--name", name)));
    definition.element().value("class").ifPresent(type -> options.addAll(List.of("--class", type)));
  }

  @Override
  public Outcome run(Work work) throws IOException {
    try (ChildProcess child = new ChildProcess(definition, work)) {
      ChildJvm jvm = new ChildJvm(child, definition);
      List<String> local = new ArrayList<>();
      for (String jar : jars) {
        Path inLib = child.directory().resolve(".lib").resolve(jar);
        org.apache.hadoop.fs.Path path = definition.locate(jar);
        local.add(
            (Files.exists(inLib) ? inLib : child.fetch(path, ".jars/" + path.getName()))
                .toString());
      }
      Map<String, String> settings = work.engine().sparkSettings();
      // The application was written for Spark, not for Hive.
      settings
          .keySet()
          .removeIf(key ->
              key.startsWith("spark.sql.")
                  && !key.equals("spark.sql.warehouse.dir")
                  && !definition.properties().containsKey(key));
      work.ownSettings()
          .forEach((key, value) ->
              settings.put(key.startsWith("spark.") ? key : "spark.hadoop." + key, value));
      work.engine()
          .shareMetastore(false)
          .forEach((key, value) -> settings.put("spark.hadoop." + key, value));
      Stream.concat(local.stream().skip(1), jvm.jars().stream())
          .forEach(jar -> settings.merge("spark.jars", jar, (all, next) -> all + "," + next));
      List<String> command = new ArrayList<>(List.of("--master", work.engine().master()));
      settings.forEach((key, value) -> command.addAll(List.of("--conf", key + "=" + value)));
      command.addAll(options);
      command.add(local.getFirst());
      command.addAll(definition.element().values("arg"));
      jvm.runWithSpark("org.apache.spark.deploy.SparkSubmit", command);
    }
    return Outcome.NONE;
  }

  @Override
  public String describe() {
    return String.join(" ", options) + " " + jars.getFirst();
  }
}
