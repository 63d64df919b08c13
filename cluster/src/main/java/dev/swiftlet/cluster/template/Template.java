package dev.swiftlet.cluster.template;

import dev.swiftlet.cluster.util.Refusal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a cluster is made of. {@link TemplateReader} reads it from YAML. */
public record Template(
    EngineKind engine,
    NodeGroup master,
    List<NodeGroup> workers,
    Map<String, String> settings,
    @Nullable HeatOptions heat) {
  public static final int MAX_WORKERS = 100;

  static final NodeGroup DEFAULT_MASTER = NodeGroup.plain(NodeGroup.MASTER, 1);
  static final NodeGroup DEFAULT_WORKERS = NodeGroup.plain("worker", 2);

  public static Template plain(EngineKind engine) {
    return new Template(engine, DEFAULT_MASTER, List.of(DEFAULT_WORKERS), Map.of(), null);
  }

  public NodeGroup group(String name) {
    return workers.stream().filter(group -> group.name().equals(name)).findAny().orElse(master);
  }

  /** The worker group of this name, or with null the first. */
  public NodeGroup workerGroup(@Nullable String name) throws Refusal {
    List<String> names = workers.stream().map(NodeGroup::name).toList();
    if (name != null && !names.contains(name)) {
      throw Refusal.invalid(
          "There is no worker group '%s'. Use one of: %s."
              .formatted(name, String.join(", ", names)));
    }
    return name == null ? workers.getFirst() : group(name);
  }

  public Template withWorkers(NodeGroup group, int count) throws Refusal {
    List<NodeGroup> groups =
        workers.stream().map(each -> each.equals(group) ? each.withCount(count) : each).toList();
    return new Template(engine, master, groups, settings, heat).checked();
  }

  Template checked() throws Refusal {
    long total = workers.stream().mapToLong(NodeGroup::count).sum();
    if (total < 1 || total > MAX_WORKERS || workers.stream().anyMatch(group -> group.count() < 0)) {
      throw Refusal.invalid(
          "A cluster has 1 to " + MAX_WORKERS + " workers, and no group has fewer than 0.");
    }
    if (engine == EngineKind.HADOOP
        && workers.stream().noneMatch(group -> group.storage() && group.count() > 0)) {
      throw Refusal.invalid("HDFS needs at least one worker in a group with 'storage: true'.");
    }
    return this;
  }
}
