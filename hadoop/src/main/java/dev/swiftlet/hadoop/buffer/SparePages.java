package dev.swiftlet.hadoop.buffer;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Pages that streams are done with. A page in flight outlives young collections, so fresh ones cost
 * the collector a copy or two each. Only streams hold on to these, so an idle JVM gets them back.
 */
final class SparePages {
  private static WeakReference<SparePages> shared = new WeakReference<>(new SparePages());

  private final Deque<byte[]> pages = new ArrayDeque<>();

  private SparePages() {}

  static synchronized SparePages shared() {
    SparePages spare = shared.get();
    if (spare == null) {
      spare = new SparePages();
      shared = new WeakReference<>(spare);
    }
    return spare;
  }

  synchronized byte @Nullable [] poll() {
    return pages.pollLast();
  }

  /** Lets go of pages worth {@code bytes}, as far as they take more than {@code room}. */
  synchronized void drop(int bytes, long room) {
    for (int freed = 0;
        freed < bytes && !pages.isEmpty() && (long) pages.size() * Memory.PAGE > room; ) {
      freed += pages.removeLast().length;
    }
  }

  /** Keeps the page unless the spare ones would then take more than {@code room} bytes. */
  synchronized void offer(byte[] page, long room) {
    if ((pages.size() + 1L) * page.length <= room) {
      pages.addLast(page);
    }
  }
}
