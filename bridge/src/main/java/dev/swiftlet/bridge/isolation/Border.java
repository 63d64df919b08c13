package dev.swiftlet.bridge.isolation;

import dev.swiftlet.bridge.link.Cluster;
import dev.swiftlet.bridge.link.Connector;
import dev.swiftlet.bridge.link.Remote;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The way between the host and one embedded client. A call that crosses it has the client's class
 * loader as its context, and fails with the host's exceptions.
 */
public final class Border {
  /** A call into the embedded client. */
  public interface Call<T> {
    T run() throws Exception;
  }

  /** The same without a result. */
  public interface Step {
    void run() throws Exception;
  }

  /** The host's part of each call on a connection. */
  public interface Observer {
    void before(Method method) throws IOException;
  }

  private static final Map<List<?>, Border> BORDERS = new ConcurrentHashMap<>();

  private final ClassLoader guest;

  private Border(ClassLoader guest) {
    this.guest = guest;
  }

  /**
   * Hadoop keeps its login and RPC settings in static fields, so clusters share a loaded client
   * only if they agree on those.
   */
  public static Border to(Cluster cluster) {
    Map<String, String> global = new TreeMap<>(cluster.inherited);
    global.putAll(cluster.explicit);
    global.keySet().removeIf(key -> !key.matches("(hadoop|ipc|kerberos)\\..*"));
    return BORDERS.computeIfAbsent(
        Arrays.asList(cluster.version, cluster.files, global),
        key -> new Border(new ClientLoader(cluster.version)));
  }

  public Connector connector() throws IOException {
    return call(() ->
        guest
            .loadClass("dev.swiftlet.bridge.guest.GuestConnector")
            .asSubclass(Connector.class)
            .getConstructor()
            .newInstance());
  }

  public <T> T call(Call<T> call) throws IOException {
    Thread thread = Thread.currentThread();
    ClassLoader context = thread.getContextClassLoader();
    thread.setContextClassLoader(guest);
    try {
      return call.run();
    } catch (Exception e) {
      thread.setContextClassLoader(context);
      throw Failures.rethrow(e instanceof InvocationTargetException ? e.getCause() : e);
    } finally {
      thread.setContextClassLoader(context);
    }
  }

  public void run(Step step) throws IOException {
    call(() -> {
      step.run();
      return step;
    });
  }

  /** The connection, with each of its calls shown to the observer and sent across this border. */
  public Remote guard(Remote remote, Observer observer) {
    return (Remote)
        Proxy.newProxyInstance(
            Border.class.getClassLoader(),
            remote.getClass().getInterfaces(),
            (proxy, method, arguments) -> {
              observer.before(method);
              return call(() -> method.invoke(remote, arguments));
            });
  }

  /** Lets the embedded client's threads call the host's code in the host's context. */
  public static Runnable callback(Runnable hostCode) {
    ClassLoader host = Thread.currentThread().getContextClassLoader();
    return () -> {
      Thread thread = Thread.currentThread();
      ClassLoader context = thread.getContextClassLoader();
      thread.setContextClassLoader(host);
      try {
        hostCode.run();
      } finally {
        thread.setContextClassLoader(context);
      }
    };
  }
}
