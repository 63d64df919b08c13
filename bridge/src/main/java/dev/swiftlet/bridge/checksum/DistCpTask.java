package dev.swiftlet.bridge.checksum;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.util.Progressable;
import org.jspecify.annotations.Nullable;

/**
 * What DistCp is doing on this thread. It asks the source's checksum whether the target's is equal,
 * so a bridged target has to answer in the source's algorithm, and no parameter says which that is.
 * A wrong guess here costs a read or a copy, or reports a mismatch; it never hides one.
 */
final class DistCpTask {
  private static final String PACKAGE = "org.apache.hadoop.tools.";
  private static final ThreadLocal<WeakReference<Progressable>> CONTEXT = new ThreadLocal<>();

  private DistCpTask() {}

  static boolean isComparing() {
    return isIn("checksumsAreEqual", "checkUpdate", "sameFile");
  }

  static boolean isCopying() {
    return isIn("copyBytes");
  }

  /** DistCp passes its task's context to {@code create}, for progress reports. */
  static void remember(Progressable context) {
    CONTEXT.set(new WeakReference<>(context));
  }

  /** Keeps a task that reads a large file for its checksum from being killed as stuck. */
  static void reportProgress() {
    Progressable context = context();
    if (context != null) {
      context.progress();
    }
  }

  /** The file that the task is copying. It is unknown until the task has created one. */
  static @Nullable Path source() {
    Progressable context = context();
    if (context == null) {
      return null;
    }
    try {
      Object listed = context.getClass().getMethod("getCurrentValue").invoke(context);
      return (Path) listed.getClass().getMethod("getPath").invoke(listed);
    } catch (ReflectiveOperationException e) {
      // Hadoop 1's DistCp, which passes a plain reporter.
      return null;
    }
  }

  private static @Nullable Progressable context() {
    WeakReference<Progressable> context = CONTEXT.get();
    return context == null ? null : context.get();
  }

  private static boolean isIn(String... methods) {
    return Arrays.stream(new Throwable().getStackTrace())
        .anyMatch(frame ->
            frame.getClassName().startsWith(PACKAGE)
                && Arrays.asList(methods).contains(frame.getMethodName()));
  }
}
