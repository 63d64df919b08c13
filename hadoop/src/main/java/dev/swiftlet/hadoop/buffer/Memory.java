package dev.swiftlet.hadoop.buffer;

import java.lang.ref.Cleaner;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** One stream's part of the heap that all streams of the JVM share. */
public final class Memory implements PageSupply {
  /** Buffers are lists of arrays of this size, which no collector treats as huge. */
  public static final int PAGE = 256 << 10;

  private static final Cleaner CLEANER = Cleaner.create();
  private static final AtomicLong USED = new AtomicLong();
  private static final AtomicInteger HOLDERS = new AtomicInteger();
  private static final long DEFAULT_BUDGET =
      Math.min(1L << 30, Runtime.getRuntime().maxMemory() / 4);

  private final long budget;
  private final SparePages spare = SparePages.shared();
  private long held;

  /** A budget of zero picks one from the heap's size. */
  public Memory(long budget) {
    this.budget = budget > 0 ? budget : DEFAULT_BUDGET;
  }

  /** Runs the action once: when the result is cleaned, or when its owner was dropped unclosed. */
  public static Cleaner.Cleanable onDrop(Object owner, Runnable action) {
    return CLEANER.register(owner, action);
  }

  /** The bytes that all streams hold now. */
  public static long used() {
    return USED.get();
  }

  /** What this stream may hold without starving the others. */
  public synchronized long fairShare() {
    return budget / (HOLDERS.get() + (held > 0 ? 0 : 1));
  }

  public boolean tryTake(long bytes) {
    if (USED.get() + bytes > budget) {
      return false;
    }
    take(bytes);
    return true;
  }

  /** Takes the little that a stream cannot work without, even past the budget. */
  public void take(long bytes) {
    change(bytes);
  }

  public synchronized void giveBack(long bytes) {
    change(-Math.min(bytes, held));
  }

  @Override
  public byte[] page(int size) {
    if (size != PAGE) {
      // No spare page will stand in for this one, so they must make room for it.
      spare.drop(size, budget - USED.get());
      return new byte[size];
    }
    byte[] used = spare.poll();
    return used == null ? new byte[size] : used;
  }

  @Override
  public void recycle(byte[] page) {
    if (page.length == PAGE) {
      // Not just what is left of the budget: a range is paid for before it takes its pages.
      spare.offer(page, budget);
    }
  }

  public void giveBackAll() {
    giveBack(Long.MAX_VALUE);
  }

  private synchronized void change(long bytes) {
    HOLDERS.addAndGet(Long.signum(held + bytes) - Long.signum(held));
    held += bytes;
    USED.addAndGet(bytes);
  }
}
