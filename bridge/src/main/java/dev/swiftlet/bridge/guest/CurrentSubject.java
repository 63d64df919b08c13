package dev.swiftlet.bridge.guest;

import java.security.PrivilegedAction;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import javax.security.auth.Subject;
import org.jspecify.annotations.Nullable;

/**
 * What {@link Mender} has Hadoop 1 and 2 call in place of {@link Subject}. Since Java 23 the JDK
 * neither answers {@code getSubject} nor passes the subject on to new threads.
 */
public final class CurrentSubject {
  private static final ThreadLocal<@Nullable Subject> CURRENT = new InheritableThreadLocal<>();

  private CurrentSubject() {}

  public static @Nullable Subject getSubject(java.security.AccessControlContext unused) {
    return CURRENT.get();
  }

  public static <T> T doAs(Subject subject, PrivilegedAction<T> action) {
    Subject outer = CURRENT.get();
    CURRENT.set(subject);
    try {
      return Subject.doAs(subject, action);
    } finally {
      CURRENT.set(outer);
    }
  }

  public static <T> T doAs(Subject subject, PrivilegedExceptionAction<T> action)
      throws PrivilegedActionException {
    Subject outer = CURRENT.get();
    CURRENT.set(subject);
    try {
      return Subject.doAs(subject, action);
    } finally {
      CURRENT.set(outer);
    }
  }
}
