package dev.swiftlet.etl.durable;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Runs a few jobs side by side. None is still running when a call returns or throws. */
public final class Threads {
  private Threads() {}

  /** The work for one item. */
  public interface Job<T, R> {
    R apply(T item) throws Exception;
  }

  /** The results in the order of the items. The first failure interrupts the other jobs. */
  public static <T, R> List<R> map(List<T> items, int most, Job<T, R> job) throws IOException {
    ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, most));
    try {
      CompletionService<R> finished = new ExecutorCompletionService<>(pool);
      List<Future<R>> futures =
          items.stream().map(item -> finished.submit(() -> job.apply(item))).toList();
      for (int i = 0; i < futures.size(); i++) {
        finished.take().get();
      }
      List<R> results = new ArrayList<>();
      for (Future<R> future : futures) {
        results.add(future.get());
      }
      return results;
    } catch (ExecutionException e) {
      if (e.getCause() instanceof RuntimeException unchecked) {
        throw unchecked;
      }
      throw new IOException(e.getCause());
    } catch (InterruptedException _) {
      throw interrupted();
    } finally {
      pool.shutdownNow();
      try {
        pool.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException _) {
        Thread.currentThread().interrupt();
      }
    }
  }

  public static void sleep(Duration time) throws IOException {
    try {
      Thread.sleep(time);
    } catch (InterruptedException _) {
      throw interrupted();
    }
  }

  /** Keeps the thread's interrupt, and gives the exception to throw for it. */
  public static InterruptedIOException interrupted() {
    Thread.currentThread().interrupt();
    return new InterruptedIOException("Interrupted");
  }
}
