package dev.swiftlet.hadoop.read;

import java.io.InterruptedIOException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * A caller's array that several requests fill. They may outlive an interrupted call, so once it is
 * closed none of them writes: the caller may have put it to another use.
 */
final class BorrowedArray implements AutoCloseable {
  private final byte[] array;
  private final ReadWriteLock inUse = new ReentrantReadWriteLock();
  private boolean closed;

  BorrowedArray(byte[] array) {
    this.array = array;
  }

  ByteSink from(int offset) {
    ByteSink sink = ByteSink.into(array, offset);
    return (supply, limit) -> {
      inUse.readLock().lock();
      try {
        if (closed) {
          throw new InterruptedIOException("This range is no longer wanted");
        }
        return sink.fill(supply, limit);
      } finally {
        inUse.readLock().unlock();
      }
    };
  }

  /** Waits for the writes that are under way, each of which is one read from a socket. */
  @Override
  public void close() {
    inUse.writeLock().lock();
    try {
      closed = true;
    } finally {
      inUse.writeLock().unlock();
    }
  }
}
