package dev.swiftlet.etl.engine;

import dev.swiftlet.etl.durable.Journal;
import dev.swiftlet.etl.log.Log;
import java.io.IOException;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.spark.SparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerStageSubmitted;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Reports the progress of the Spark jobs that one thread starts, and counts the rows written. */
public final class JobWatch extends SparkListener implements AutoCloseable {
  private static final String PROPERTY = "swiftlet.watch";

  private final SparkContext spark;
  private final Log log;
  private final String id = UUID.randomUUID().toString();
  private final Set<Integer> stages = ConcurrentHashMap.newKeySet();
  private final AtomicLong rowsWritten = new AtomicLong();
  private int tasks;
  private int finished;

  public JobWatch(SparkContext spark, Log log) {
    this.spark = spark;
    this.log = log;
    spark.addSparkListener(this);
  }

  public <T> T during(Journal.Computation<T> work) throws IOException {
    spark.setLocalProperty(PROPERTY, id);
    try {
      return work.get();
    } finally {
      spark.setLocalProperty(PROPERTY, null);
    }
  }

  public long rowsWritten() {
    try {
      spark.listenerBus().waitUntilEmpty();
    } catch (TimeoutException _) {
      log.record("Spark's events lag, so the count of rows may be too low.");
    }
    return rowsWritten.get();
  }

  @Override
  public void onStageSubmitted(SparkListenerStageSubmitted event) {
    if (event.properties() != null && id.equals(event.properties().getProperty(PROPERTY))) {
      stages.add(event.stageInfo().stageId());
      tasks += event.stageInfo().numTasks();
    }
  }

  @Override
  public void onTaskEnd(SparkListenerTaskEnd event) {
    if (stages.contains(event.stageId()) && event.taskInfo().successful()) {
      rowsWritten.addAndGet(event.taskMetrics().outputMetrics().recordsWritten());
      log.record("a task finished on executor " + event.taskInfo().executorId());
      log.progress(++finished + " of " + tasks + " tasks done");
    }
  }

  @Override
  public void close() {
    spark.removeSparkListener(this);
  }
}
