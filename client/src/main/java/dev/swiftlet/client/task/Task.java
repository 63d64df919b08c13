package dev.swiftlet.client.task;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Work that runs in the background. Its failure reaches whoever waits, with its type intact. */
public final class Task<T> {
  private final CompletableFuture<T> result = new CompletableFuture<>();

  private Task() {}

  public static <T> Task<T> start(Io.Call<T> work) {
    Task<T> task = new Task<>();
    Threads.execute(() -> {
      try {
        task.result.complete(work.call());
      } catch (Throwable failure) {
        task.result.completeExceptionally(failure);
      }
    });
    return task;
  }

  public static Task<Boolean> run(Io.Action work) {
    return start(() -> {
      work.run();
      return true;
    });
  }

  public static <T> Task<T> done(T value) {
    Task<T> task = new Task<>();
    task.result.complete(value);
    return task;
  }

  public boolean isDone() {
    return result.isDone();
  }

  public boolean hasFailed() {
    return result.isCompletedExceptionally();
  }

  public T get() throws IOException {
    return await(result);
  }

  /** Empty if the work is still running after this long. It then runs on. */
  public Optional<T> get(Duration patience) throws IOException {
    return await(
        result
            .thenApply(Optional::of)
            .completeOnTimeout(Optional.empty(), patience.toMillis(), TimeUnit.MILLISECONDS));
  }

  public static <T> T await(Future<T> future) throws IOException {
    try {
      return future.get();
    } catch (InterruptedException e) {
      throw Io.interrupted("waiting for a request");
    } catch (ExecutionException e) {
      throw rethrow(requireNonNull(e.getCause()));
    }
  }

  /** Waits for the end, whatever it is, even if this thread is interrupted. */
  public void settle() {
    result.handle((value, failure) -> true).join();
  }

  /** Throws an unchecked failure, and returns a checked one for the caller to throw. */
  public static IOException rethrow(Throwable failure) {
    if (failure instanceof RuntimeException) {
      throw (RuntimeException) failure;
    }
    if (failure instanceof Error) {
      throw (Error) failure;
    }
    return failure instanceof IOException ? (IOException) failure : new IOException(failure);
  }
}
