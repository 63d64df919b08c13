package dev.swiftlet.etl.el;

import dev.swiftlet.etl.state.Outcome;
import java.util.HashMap;
import java.util.Map;

/** The functions with the prefix {@code hadoop}. */
public final class HadoopFunctions {
  private HadoopFunctions() {}

  /** The counters of a map-reduce action by group and name, or the rows of a sqoop or hive one. */
  public static Map<String, Map<String, Long>> counters(String node) {
    Outcome outcome = WorkflowFunctions.scope().node(node).outcome();
    Map<String, Map<String, Long>> groups = new HashMap<>();
    Map<String, Long> records = new HashMap<>();
    groups.put(String.valueOf(BasicFunctions.CONSTANTS.get("RECORDS")), records);
    groups.put("org.apache.hadoop.mapred.Task$Counter", records);
    if (outcome.rows() != null) {
      records.put("MAP_INPUT_RECORDS", outcome.rows());
      records.put("MAP_OUTPUT_RECORDS", outcome.rows());
    }
    outcome
        .data()
        .forEach((key, value) -> {
          String[] parts = key.split("\t", 2);
          if (parts.length == 2) {
            groups
                .computeIfAbsent(parts[0], group -> new HashMap<>())
                .put(parts[1], Long.valueOf(value));
          }
        });
    return groups;
  }
}
