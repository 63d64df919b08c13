package dev.swiftlet.hadoop.cache;

import dev.swiftlet.hadoop.config.Options;
import dev.swiftlet.hadoop.config.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The disk cache of one user on one node: a directory for each version, a file for each block. */
public final class BlockCache {
  private static final Logger LOG = LoggerFactory.getLogger(BlockCache.class);
  private static final Map<Path, Disk> DISKS = new ConcurrentHashMap<>();

  /** After a failed write, so that a full disk or a stuck lock does not slow every read. */
  private static final long PAUSE = TimeUnit.SECONDS.toNanos(10);

  private final Disk disk;
  private final long size;

  /** What all file systems of a JVM with the same directory share. */
  private static final class Disk {
    final PrivateDirectory root;
    final Space space;
    final AtomicBoolean warned = new AtomicBoolean();
    volatile long writesResume = System.nanoTime();

    Disk(Path parent) {
      root = new PrivateDirectory(parent);
      space = new Space(root.path);
    }
  }

  private BlockCache(Disk disk, long size) {
    this.disk = disk;
    this.size = size;
  }

  /** Empty if the cache is off, or its directory cannot be trusted just now. */
  public static Optional<BlockCache> of(Settings settings) {
    return settings
        .cacheDirectory
        .map(parent -> new BlockCache(DISKS.computeIfAbsent(parent, Disk::new), settings.cacheSize))
        .filter(BlockCache::isUsable);
  }

  private boolean isUsable() {
    try {
      disk.root.ensure();
      return true;
    } catch (IOException | UnsupportedOperationException e) {
      warnOnce("is not used", e);
      return false;
    }
  }

  public CachedFile file(Version version) {
    return new CachedFile(this, disk.root.path.resolve(version.name));
  }

  /** What a killed writer leaves of it is evicted like any unused block. */
  public Draft draft() {
    return new Draft(
        this, new CachedFile(this, disk.root.path.resolve("new." + UUID.randomUUID())));
  }

  void store(Path block, int page, byte[] bytes, int offset, int length) {
    if (System.nanoTime() - disk.writesResume < 0) {
      return;
    }
    try {
      long end = Block.TABLE + (long) page * Block.PAGE + length;
      if (block.toFile().length() < end) {
        disk.space.grow(block, end, size);
      }
      Block.write(block, page, bytes, offset, length);
    } catch (NoSuchFileException evictedMeanwhile) {
      LOG.debug("{} was evicted while it was written", block);
    } catch (IOException e) {
      if (!Thread.currentThread().isInterrupted()) {
        disk.writesResume = System.nanoTime() + PAUSE;
        if (!(e instanceof Space.BusyException)) {
          warnOnce("takes no new blocks for now", e);
        }
      }
    }
  }

  void rename(CachedFile draft, Version version) {
    CachedFile target = file(version);
    try {
      disk.space.exclusively(() -> {
        target.drop();
        Files.move(draft.directory(), target.directory(), StandardCopyOption.ATOMIC_MOVE);
      });
    } catch (IOException e) {
      LOG.debug("A written file was not cached", e);
    }
  }

  private void warnOnce(String what, Exception cause) {
    if (!disk.warned.getAndSet(true)) {
      LOG.warn(
          "The cache in {} {}: {}. Reads go to the server. Check {}.",
          disk.root.path,
          what,
          cause.toString(),
          Options.CACHE_DIRECTORY.key());
    }
  }
}
