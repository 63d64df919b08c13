package dev.swiftlet.etl.serve;

import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.hive.service.rpc.thrift.TOperationState;
import org.apache.spark.sql.classic.SparkSession;

/** A statement that runs on a thread of its own, so that its client can cancel it. */
final class Operation {
  private final SparkSession session;
  private final String group = UUID.randomUUID().toString();
  private final FutureTask<Rows> task;

  Operation(SparkSession session, Callable<Rows> work) {
    this.session = session;
    task = new FutureTask<>(() -> inGroup(work));
    Thread thread = new Thread(task, "statement");
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits a moment for the statement, as clients ask again at once. */
  TOperationState state() throws InterruptedException {
    try {
      task.get(500, TimeUnit.MILLISECONDS);
      return TOperationState.FINISHED_STATE;
    } catch (TimeoutException _) {
      return TOperationState.RUNNING_STATE;
    } catch (java.util.concurrent.CancellationException _) {
      return TOperationState.CANCELED_STATE;
    } catch (ExecutionException _) {
      return TOperationState.ERROR_STATE;
    }
  }

  /** Waits for the result, or throws what the statement threw. */
  Rows rows() throws InterruptedException, ExecutionException {
    return task.get();
  }

  <T> T inGroup(Callable<T> work) throws Exception {
    SparkSession.setActiveSession(session);
    session.sparkContext().setJobGroup(group, "JDBC statement", true);
    return work.call();
  }

  void cancel() {
    if (task.cancel(false)) {
      session.sparkContext().cancelJobGroupAndFutureJobs(group);
    }
  }
}
