package dev.swiftlet.hadoop.commit;

import dev.swiftlet.client.Md5;
import dev.swiftlet.client.json.Json;
import dev.swiftlet.hadoop.fs.SwiftFileSystem;
import dev.swiftlet.hadoop.store.Attributes;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.tree.Tree;
import java.io.IOException;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskType;

/** Where one job keeps its work inside its output directory. Readers skip it for its underscore. */
public final class JobDirectory {

  /** Exists, and is kept young, for as long as the job may still commit. */
  public static final String LEASE = "lease";

  /** Lists the moves of a commit that has begun. */
  public static final String PLAN = "plan";

  /** Spark gives its driver and its tasks different JobIDs, so the driver's is passed on. */
  private static final String DRIVER_ID = "fs.swift.committer.job.id";

  private static final String SPARK_ID = "spark.sql.sources.writeJobUUID";

  final Store store;
  final Tree tree;
  final String output;
  final String id;

  JobDirectory(SwiftFileSystem fs, Path output, Configuration conf, JobID job) {
    store = fs.store();
    tree = fs.tree();
    this.output = fs.key(output);
    id =
        conf.get(SPARK_ID, conf.get(DRIVER_ID + "." + Md5.of(this.output), String.valueOf(job)))
            .replaceAll("[^\\w-]", "_");
  }

  /** Names a job that is being set up, whatever an earlier one left in the configuration. */
  static JobDirectory announce(SwiftFileSystem fs, Path output, Configuration conf, JobID job) {
    conf.set(DRIVER_ID + "." + Md5.of(fs.key(output)), String.valueOf(job));
    return new JobDirectory(fs, output, conf, job);
  }

  static String taskName(TaskType type, int number) {
    return (type == TaskType.REDUCE ? "r_" : "m_") + number;
  }

  static String taskName(TaskAttemptID attempt) {
    return taskName(attempt.getTaskType(), attempt.getTaskID().getId());
  }

  static String attemptName(TaskAttemptID attempt) {
    return taskName(attempt) + "_" + attempt.getId();
  }

  String key(String name) {
    return Keys.prefix(output) + Keys.JOB + id + "/" + name;
  }

  String lease() {
    return key(LEASE);
  }

  String plan() {
    return key(PLAN);
  }

  String work(String attempt) {
    return key(Keys.ATTEMPTS + attempt);
  }

  /** The record of the task's first attempt, which no other attempt writes. */
  String list(String task) {
    return key("tasks/" + task);
  }

  /** The records of its other attempts, latest first. They beat the first attempt's. */
  String laterList(String task) {
    return list(task) + ".later";
  }

  String tombstone(String attempt) {
    return key("aborted/" + attempt);
  }

  /** Written before any tombstone or later list, so that most jobs need look for neither. */
  String troubled() {
    return key("troubled");
  }

  String result(String name) {
    return Keys.prefix(output) + name;
  }

  boolean has(String key) throws IOException {
    return store.container().has(key);
  }

  Optional<Json> read(String key) throws IOException {
    Optional<byte[]> content = store.container().get(key);
    return content.isEmpty() ? Optional.empty() : Optional.of(Json.parse(content.get()));
  }

  void write(String key, Object document) throws IOException {
    store.put(
        key,
        Json.write(document),
        Attributes.parse("application/json").withModified(System.currentTimeMillis()));
  }

  @Override
  public String toString() {
    return "job " + id + " in " + store.describe(output);
  }
}
