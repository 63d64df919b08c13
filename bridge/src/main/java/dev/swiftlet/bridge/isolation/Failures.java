package dev.swiftlet.bridge.isolation;

import java.io.IOException;
import java.util.Objects;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds an embedded client's exceptions from the host's classes, so that catch clauses match.
 */
final class Failures {
  private static final int MOST_CAUSES = 16;

  private Failures() {}

  /** Throws the host's form of an unchecked failure, and returns that of a checked one. */
  static IOException rethrow(@Nullable Throwable failure) {
    Throwable own = translate(failure, MOST_CAUSES);
    if (own instanceof RuntimeException) {
      throw (RuntimeException) own;
    }
    if (own instanceof Error) {
      throw (Error) own;
    }
    return own instanceof IOException ? (IOException) own : new IOException(own);
  }

  private static @Nullable Throwable translate(@Nullable Throwable failure, int causes) {
    if (failure == null || causes == 0) {
      return null;
    }
    Throwable cause = translate(failure.getCause(), causes - 1);
    if (!isGuests(failure.getClass()) && Objects.equals(cause, failure.getCause())) {
      return failure;
    }
    Throwable own = rebuild(failure);
    own.setStackTrace(failure.getStackTrace());
    try {
      own.initCause(cause);
    } catch (IllegalStateException e) {
      // This type's constructor has already fixed the cause.
      if (cause != null) {
        own.addSuppressed(cause);
      }
    }
    return own;
  }

  private static boolean isGuests(Class<?> type) {
    return type.getClassLoader() instanceof ClientLoader;
  }

  private static Throwable rebuild(Throwable failure) {
    String message = failure.getMessage();
    String name = failure.getClass().getName();
    if (name.equals(RemoteException.class.getName())) {
      String thrown = (String) property(failure, "getClassName");
      Throwable own = create(thrown, message);
      return own instanceof IOException ? own : new RemoteException(thrown, message);
    }
    if (name.equals(ChecksumException.class.getName())) {
      return new ChecksumException(message, (Long) property(failure, "getPos"));
    }
    Throwable own =
        name.equals("org.apache.hadoop.hdfs.BlockMissingException")
            ? create(
                name,
                new Class<?>[] {String.class, String.class, long.class},
                property(failure, "getFile"),
                message,
                property(failure, "getOffset"))
            : null;
    // Ends at the latest with Throwable itself.
    for (Class<?> type = failure.getClass(); own == null; type = type.getSuperclass()) {
      own = create(type.getName(), type == failure.getClass() ? message : failure.toString());
    }
    return own;
  }

  private static @Nullable Throwable create(String name, @Nullable String message) {
    return create(name, new Class<?>[] {String.class}, message);
  }

  /** An exception of the host's class of that name, if it has one with such a constructor. */
  private static @Nullable Throwable create(
      String name, Class<?>[] types, @Nullable Object... arguments) {
    try {
      // The name may come from a server, so nothing runs until it is known to be an exception's.
      return Class.forName(name, false, RemoteException.class.getClassLoader())
          .asSubclass(Throwable.class)
          .getConstructor(types)
          .newInstance(arguments);
    } catch (ReflectiveOperationException | ClassCastException | LinkageError e) {
      return null;
    }
  }

  private static Object property(Throwable failure, String getter) {
    try {
      return failure.getClass().getMethod(getter).invoke(failure);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(failure.getClass() + " lacks " + getter, e);
    }
  }
}
