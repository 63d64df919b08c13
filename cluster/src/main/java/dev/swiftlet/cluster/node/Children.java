package dev.swiftlet.cluster.node;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Child processes. */
public final class Children {
  private static final int MESSAGE_LENGTH = 2000;

  private Children() {}

  /** Runs commands joined by pipes, and returns the output of the last. */
  public static String pipe(String what, Duration limit, ProcessBuilder... commands)
      throws IOException, InterruptedException {
    List<Process> processes = ProcessBuilder.startPipeline(List.of(commands));
    processes.getFirst().getOutputStream().close();
    return finish(what, limit, processes);
  }

  /** Waits for the processes. If one fails, the exception holds the end of its error output. */
  static String finish(String what, Duration limit, List<Process> processes)
      throws IOException, InterruptedException {
    try {
      CompletableFuture<String> out = text(processes.getLast().getInputStream());
      List<CompletableFuture<String>> errors =
          processes.stream().map(process -> text(process.getErrorStream())).toList();
      boolean failed = false;
      for (Process process : processes) {
        if (!process.waitFor(limit.toSeconds(), TimeUnit.SECONDS)) {
          throw new IOException(what + ": no answer in " + limit.toMinutes() + " minutes.");
        }
        failed |= process.exitValue() != 0;
      }
      if (failed) {
        String said = errors.stream().map(CompletableFuture::join).collect(Collectors.joining());
        throw new IOException(
            what + ": " + said.substring(Math.max(0, said.length() - MESSAGE_LENGTH)).strip());
      }
      return out.join();
    } finally {
      processes.forEach(Process::destroyForcibly);
    }
  }

  private static CompletableFuture<String> text(InputStream in) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    return copy(in, bytes).thenApply(done -> bytes.toString(UTF_8));
  }

  /** Copies a child's output as it comes, on a thread of its own. */
  public static CompletableFuture<Void> copy(InputStream in, OutputStream... outs) {
    return CompletableFuture.runAsync(
        () -> {
          byte[] buffer = new byte[8192];
          try (in) {
            for (int length; (length = in.read(buffer)) >= 0; ) {
              for (OutputStream out : outs) {
                out.write(buffer, 0, length);
                out.flush();
              }
            }
          } catch (IOException _) {
            // The child was killed, or its output cannot be kept; its exit code tells the rest.
          }
        },
        task -> {
          Thread thread = new Thread(task, "child-output");
          thread.setDaemon(true);
          thread.start();
        });
  }
}
