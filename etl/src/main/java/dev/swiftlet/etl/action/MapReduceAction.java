package dev.swiftlet.etl.action;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.Element;
import dev.swiftlet.etl.state.Outcome;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** {@code <map-reduce>}, in process unless Hadoop's settings name a YARN cluster. */
final class MapReduceAction implements Action {
  private final Definition definition;
  private final Map<String, String> streaming = new LinkedHashMap<>();

  MapReduceAction(Definition definition) {
    definition.allow("streaming");
    this.definition = definition;
    definition.element().find("streaming").ifPresent(this::takeStreaming);
  }

  private void takeStreaming(Element element) {
    element.allowOnly("mapper reducer env");
    element
        .value("mapper")
        .ifPresent(command -> {
          streaming.put("mapred.mapper.class", "org.apache.hadoop.streaming.PipeMapper");
          streaming.put("mapred.map.runner.class", "org.apache.hadoop.streaming.PipeMapRunner");
          streaming.put("stream.map.streamprocessor", URLEncoder.encode(command, UTF_8));
        });
    element
        .value("reducer")
        .ifPresent(command -> {
          streaming.put("mapred.reducer.class", "org.apache.hadoop.streaming.PipeReducer");
          streaming.put("stream.reduce.streamprocessor", URLEncoder.encode(command, UTF_8));
        });
    streaming.put("stream.addenvironment", String.join(" ", element.values("env")));
    streaming.put("mapreduce.job.output.key.class", "org.apache.hadoop.io.Text");
    streaming.put("mapreduce.job.output.value.class", "org.apache.hadoop.io.Text");
  }

  @Override
  public Outcome run(Work work) throws IOException {
    try (ChildProcess child = new ChildProcess(definition, work)) {
      ChildJvm jvm = new ChildJvm(child, definition);
      Map<String, String> job = new LinkedHashMap<>(streaming);
      job.putAll(work.ownSettings());
      if (work.conf().get("mapreduce.framework.name", "").equals("yarn")
          || work.engine().master().equals("yarn")) {
        job.put("mapreduce.framework.name", "yarn");
        ship(job, "tmpjars", jvm.jars().stream().map(jar -> Path.of(jar).toUri().toString()));
        ship(job, "tmpfiles", links("file"));
        ship(job, "tmparchives", links("archive"));
      }
      Path counters = child.directory().resolve(".counters");
      List<String> arguments = new ArrayList<>(List.of(counters.toString()));
      job.forEach((key, value) -> arguments.add(key + "=" + value));
      jvm.runWithHadoop(MapReduceLauncher.class.getName(), arguments);
      Map<String, String> data = ChildProcess.properties(Files.readString(counters));
      String tasks = "org.apache.hadoop.mapreduce.TaskCounter\t";
      String rows =
          data.getOrDefault(
              tasks + "REDUCE_OUTPUT_RECORDS", data.get(tasks + "MAP_OUTPUT_RECORDS"));
      return new Outcome(rows == null ? null : Long.valueOf(rows), data, List.of());
    }
  }

  private Stream<String> links(String kind) {
    return definition.links(kind).entrySet().stream()
        .map(link -> link.getValue().toUri() + "#" + link.getKey());
  }

  private static void ship(Map<String, String> job, String key, Stream<String> files) {
    String list = files.collect(joining(","));
    if (!list.isEmpty()) {
      job.put(key, list);
    }
  }

  @Override
  public String describe() {
    return definition.settings().entrySet().stream()
        .filter(setting -> setting.getKey().matches(".*(dir|map(per)?\\.class|reducer?\\.class)"))
        .map(Object::toString)
        .collect(joining(" "));
  }
}
