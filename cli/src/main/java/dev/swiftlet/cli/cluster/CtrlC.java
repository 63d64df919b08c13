package dev.swiftlet.cli.cluster;

import dev.swiftlet.cluster.util.Work;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;

/** Lets work clean up before Ctrl-C or a termination signal ends the process. */
public final class CtrlC {
  private CtrlC() {}

  /** On a signal, interrupts the work and waits for it. */
  public static void interrupts(Work work) throws IOException, InterruptedException {
    Thread worker = Thread.currentThread();
    CompletableFuture<Void> ended = new CompletableFuture<>();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(() -> {
              if (!ended.isDone()) {
                System.err.println("Interrupted. Cleaning up.");
                worker.interrupt();
                ended.join();
              }
            }));
    try {
      work.run();
    } catch (InterruptedException signalled) {
      // The process is ending with the signal's code, and nothing more should be done or said.
      ended.complete(null);
      new CountDownLatch(1).await();
    } finally {
      ended.complete(null);
    }
  }
}
