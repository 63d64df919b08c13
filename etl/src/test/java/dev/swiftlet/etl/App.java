package dev.swiftlet.etl;

import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.RunStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A job's files in a directory, with a Swiftlet home beside them. */
final class App {
  final Path directory;
  final RunStore store;
  final List<String> console = new CopyOnWriteArrayList<>();
  final Jobs jobs;

  App(Path scratch) throws IOException {
    directory = Files.createDirectories(scratch.resolve("app"));
    store = new RunStore(scratch.resolve("home"));
    jobs = new Jobs(store, null, console::add);
    write("job.properties", "oozie.wf.application.path=.\ndir=" + directory + "\n");
  }

  /** An action that runs a line of shell in the job's directory. */
  static String shell(String name, String code, String ok, String error) {
    return """
    <action name="%s"><shell xmlns="uri:oozie:shell-action:0.3"><exec>bash</exec>\
    <argument>-c</argument><argument><![CDATA[cd ${dir}; %s]]></argument><capture-output/></shell>\
    <ok to="%s"/><error to="%s"/></action>
    """
        .formatted(name, code, ok, error);
  }

  /** A workflow whose given nodes begin on line 3, and which has the nodes end and fail. */
  static String workflow(String start, String nodes) {
    return """
    <workflow-app name="test" xmlns="uri:oozie:workflow:1.0">
    <start to="%s"/>
    %s<kill name="fail"><message>${wf:lastErrorNode()}: ${wf:errorMessage(wf:lastErrorNode())}</message></kill>
    <end name="end"/>
    </workflow-app>
    """
        .formatted(start, nodes);
  }

  App write(String name, String text) throws IOException {
    Files.createDirectories(directory.resolve(name).getParent());
    Files.writeString(directory.resolve(name), text);
    return this;
  }

  App nodes(String start, String nodes) throws IOException {
    return write("workflow.xml", workflow(start, nodes));
  }

  Path job() {
    return directory.resolve("job.properties");
  }

  RunState run() {
    return jobs.run(job(), Map.of()).getFirst();
  }

  RunState rerun(RunState run) throws IOException {
    return jobs.rerun(run.id(), Map.of(), List.of());
  }

  List<String> lines(String name) throws IOException {
    return Files.readAllLines(directory.resolve(name));
  }

  /** All that the runs have printed and saved. */
  String everythingWritten() throws IOException {
    StringBuilder all = new StringBuilder(console.toString());
    try (Stream<Path> files = Files.walk(store.home())) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        all.append(Files.readString(file));
      }
    }
    return all.toString();
  }
}
