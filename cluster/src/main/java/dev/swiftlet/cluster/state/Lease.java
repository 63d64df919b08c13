package dev.swiftlet.cluster.state;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** A lock on a file, which the system frees when its holder dies. */
public final class Lease implements Closeable {
  /** Closing any channel to a file drops the process's lock on it, so held files stay unopened. */
  private static final Set<Path> HELD = new HashSet<>();

  private static final Duration LONGER_THAN_A_PROBE = Duration.ofMillis(500);

  private final Path file;
  private final FileChannel channel;

  private Lease(Path file, FileChannel channel) {
    this.file = file;
    this.channel = channel;
  }

  /** Empty if another thread or process holds it. */
  public static Optional<Lease> take(Path file) throws IOException, InterruptedException {
    Optional<Lease> lease = attempt(file, StandardOpenOption.CREATE);
    if (lease.isEmpty()) {
      Thread.sleep(LONGER_THAN_A_PROBE);
      return attempt(file, StandardOpenOption.CREATE);
    }
    return lease;
  }

  public static boolean isHeld(Path file) throws IOException {
    synchronized (HELD) {
      try (Lease probe = attempt(file, StandardOpenOption.READ).orElse(null)) {
        return probe == null;
      } catch (NoSuchFileException _) {
        return false;
      }
    }
  }

  private static Optional<Lease> attempt(Path file, StandardOpenOption how) throws IOException {
    synchronized (HELD) {
      if (HELD.contains(file)) {
        return Optional.empty();
      }
      FileChannel channel = FileChannel.open(file, how, StandardOpenOption.WRITE);
      if (channel.tryLock() == null) {
        channel.close();
        return Optional.empty();
      }
      HELD.add(file);
      return Optional.of(new Lease(file, channel));
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      HELD.remove(file);
      channel.close();
    }
  }
}
