package dev.swiftlet.it.proxy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * A distant network on loopback. Unlike the fault proxy it streams, so a client that hangs up on a
 * long answer pays only for what it read.
 */
public final class SlowLink implements Closeable {
  private static final Pattern REQUEST = Pattern.compile("(GET|HEAD|PUT|POST|DELETE|COPY) /");
  private static final long NANOS_PER_SECOND = Duration.ofSeconds(1).toNanos();

  /** Sleeping is too coarse for less than this, so shorter debts add up first. */
  private static final long SHORTEST_SLEEP = Duration.ofMillis(1).toNanos();

  private final ServerSocket listener = new ServerSocket(0, 512, InetAddress.getLoopbackAddress());
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Duration perRequest;
  private final long bytesPerSecond;

  /** The rate is that of each connection, in each direction. */
  public SlowLink(int serverPort, Duration perRequest, long bytesPerSecond) throws IOException {
    this.perRequest = perRequest;
    this.bytesPerSecond = bytesPerSecond;
    untilClosed(() -> {
      while (true) {
        Socket near = listener.accept();
        Socket far = new Socket(listener.getInetAddress(), serverPort);
        untilClosed(() -> carry(near, far));
        untilClosed(() -> carry(far, near));
      }
    });
  }

  public int port() {
    return listener.getLocalPort();
  }

  private Void carry(Socket source, Socket sink) throws IOException, InterruptedException {
    try (source;
        sink) {
      sink.setTcpNoDelay(true);
      InputStream in = source.getInputStream();
      byte[] piece = new byte[128 << 10];
      long debt = 0;
      for (int length = in.read(piece); length > 0; length = in.read(piece)) {
        debt += length * NANOS_PER_SECOND / bytesPerSecond;
        if (REQUEST.matcher(new String(piece, 0, Math.min(length, 8), ISO_8859_1)).lookingAt()) {
          debt = Math.max(debt, 0) + perRequest.toNanos();
        }
        if (debt >= SHORTEST_SLEEP) {
          long before = System.nanoTime();
          TimeUnit.NANOSECONDS.sleep(debt);
          debt -= System.nanoTime() - before;
        }
        sink.getOutputStream().write(piece, 0, length);
      }
    }
    return null;
  }

  @SuppressWarnings(
      "FutureReturnValueIgnored") // Each ends with an exception, when a side hangs up.
  private void untilClosed(Callable<Void> work) {
    threads.submit(work);
  }

  @Override
  public void close() throws IOException {
    listener.close();
    threads.shutdownNow();
  }
}
