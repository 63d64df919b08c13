package dev.swiftlet.etl.action;

import dev.swiftlet.etl.durable.Move;
import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.Source;
import dev.swiftlet.etl.state.Outcome;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;

/** {@code <distcp>}. */
final class DistCpAction implements Action {
  private final Definition definition;
  private final List<String> arguments;

  DistCpAction(Definition definition) {
    definition.allow("java-opts arg");
    this.definition = definition;
    arguments = definition.element().values("arg");
    arguments.forEach(definition.secrets()::learnFrom);
    if (arguments.size() < 2) {
      throw definition
          .element()
          .error("<distcp> needs an <arg> for the source and one for the target.");
    }
  }

  /** A second DistCp would copy into the directory that the first one made, so that goes aside. */
  @Override
  public Outcome run(Work work) throws IOException {
    org.apache.hadoop.fs.Path target = new org.apache.hadoop.fs.Path(arguments.getLast());
    FileSystem fs = target.getFileSystem(work.conf());
    String key =
        "creates-" + org.apache.commons.codec.digest.DigestUtils.sha256Hex(target.toString());
    List<String> command = new ArrayList<>();
    work.ownSettings().forEach((name, value) -> command.add("-D" + name + "=" + value));
    command.addAll(arguments);
    if (work.journal().remember(key, Boolean.class, () -> !fs.exists(target))
        && fs.exists(target)
        && fs.getFileStatus(target).isDirectory()
        && !arguments.contains("-update")
        && !arguments.contains("-overwrite")) {
      org.apache.hadoop.fs.Path aside = target.suffix(".unfinished-" + System.currentTimeMillis());
      aside = new org.apache.hadoop.fs.Path(aside.getParent(), "_" + aside.getName());
      Move.of(target, aside).complete(work.conf(), false);
      work.log().say("Moved the copy that was cut short to " + Source.name(aside));
    }
    try (ChildProcess child = new ChildProcess(definition, work)) {
      new ChildJvm(child, definition).runWithHadoop("org.apache.hadoop.tools.DistCp", command);
    }
    return Outcome.NONE;
  }

  @Override
  public String describe() {
    return String.join(" ", arguments);
  }
}
