package dev.swiftlet.etl.action;

import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.state.Outcome;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/** {@code <java>}. */
final class JavaAction implements Action {
  private final Definition definition;
  private final List<String> command = new ArrayList<>();

  JavaAction(Definition definition) {
    definition.allow("main-class java-opts java-opt arg capture-output");
    this.definition = definition;
    command.add(definition.element().child("main-class").value());
    command.addAll(definition.element().values("arg"));
    command.forEach(definition.secrets()::learnFrom);
    definition.words("java-opts").forEach(definition.secrets()::learnFrom);
  }

  @Override
  public Outcome run(Work work) throws IOException {
    try (ChildProcess child = new ChildProcess(definition, work)) {
      Path output = child.directory().resolve(".output.properties");
      ChildJvm jvm = new ChildJvm(child, definition);
      jvm.property("oozie.action.output.properties", output);
      jvm.property("oozie.action.conf.xml", writeSettings(child, work));
      jvm.runWithHadoop(JavaLauncher.class.getName(), command);
      boolean capture =
          definition.element().find("capture-output").isPresent() && Files.exists(output);
      return capture
          ? Outcome.ofData(ChildProcess.properties(Files.readString(output)))
          : Outcome.NONE;
    }
  }

  /** A password is written as a reference to the environment, which Hadoop expands. */
  private Path writeSettings(ChildProcess child, Work work) throws IOException {
    Configuration conf = new Configuration(false);
    work.ownSettings()
        .forEach((key, value) -> {
          if (definition.secrets().areIn(value)) {
            String variable = "SWIFTLET_SETTING_" + conf.size();
            child.environment().put(variable, value);
            conf.set(key, "${env." + variable + "}");
          } else {
            conf.set(key, value);
          }
        });
    Path file = child.directory().resolve(JavaLauncher.SETTINGS);
    try (OutputStream out = Files.newOutputStream(file)) {
      conf.writeXml(out);
    }
    return file;
  }

  @Override
  public String describe() {
    return String.join(" ", command);
  }
}
