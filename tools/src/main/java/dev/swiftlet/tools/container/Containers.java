package dev.swiftlet.tools.container;

import dev.swiftlet.client.Container;
import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.NoSuchContainerException;
import dev.swiftlet.client.http.StatusException;
import dev.swiftlet.hadoop.store.Store;
import dev.swiftlet.hadoop.store.UploadArea;
import dev.swiftlet.hadoop.tree.Scan;
import dev.swiftlet.tools.gc.GarbageCollector;
import dev.swiftlet.tools.location.Locations;
import dev.swiftlet.tools.location.SwiftLocation;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;

/** Creates, lists and deletes containers. */
public final class Containers {
  /** One line of an account's listing. Swift updates the figures some minutes late. */
  public record Summary(String name, long objects, long bytes) {}

  private Containers() {}

  /** The containers of a service, or with "" of the environment's cloud. */
  public static List<Summary> list(String service, Configuration conf) throws IOException {
    if (Locations.isUri(service)) {
      throw new IOException("Give a service's name. To list files, use swiftlet fs -ls " + service);
    }
    String uri = "swift://CONTAINER" + (service.isEmpty() ? "" : "." + service);
    Container any = Locations.swift(uri, conf).fs().store().container();
    return any.client().containers().toList().stream()
        .map(line -> new Summary(line.name(), line.count(), line.bytes()))
        .toList();
  }

  /** False if it was there already. */
  public static boolean create(SwiftLocation root, Optional<String> policy) throws IOException {
    Container container = storeOf(root).container();
    boolean existed = exists(container);
    if (!existed) {
      container.create(policy);
    }
    Optional<String> actual = container.info().storagePolicy();
    if (policy.isPresent() && !policy.get().equalsIgnoreCase(actual.orElse(""))) {
      throw new IOException(
          "%s exists with storage policy %s, which cannot be changed. Choose another name."
              .formatted(root, actual.orElse("unknown")));
    }
    return !existed;
  }

  /** Also deletes the container of its segments, if nothing else lies there. */
  public static void delete(SwiftLocation root, boolean withFiles) throws IOException {
    Store store = storeOf(root);
    Container container = store.container();
    if (Scan.first(store, "").isPresent() && !withFiles) {
      throw new IOException(root + " is not empty. Add --recursive to delete its files too.");
    }
    refuseSegmentsInUse(root, container);
    root.fs().tree().deleter.deleteUnder("", key -> true);
    new GarbageCollector(root.fs(), Duration.ZERO).collect("");
    try {
      container.remove();
    } catch (StatusException e) {
      throw e.status() != 409
          ? e
          : new IOException(
              root + " still holds objects, or its listing lags. Stop its writers and rerun.", e);
    }
    Container beside = UploadArea.beside(container);
    if (exists(beside) && isEmpty(beside)) {
      beside.remove();
    }
  }

  private static void refuseSegmentsInUse(SwiftLocation root, Container container)
      throws IOException {
    String owner = container.name().replaceFirst("(?<=.)_segments$", "");
    if (!owner.equals(container.name())
        && exists(container.client().container(owner))
        && !isEmpty(container)) {
      throw new IOException(
          root + " holds the large files of container " + owner + ". Delete that one first.");
    }
  }

  private static Store storeOf(SwiftLocation root) throws IOException {
    if (!root.key().isEmpty()) {
      throw new IOException(root + " is a path in a container. Use swiftlet fs for those.");
    }
    return root.fs().store();
  }

  private static boolean isEmpty(Container container) throws IOException {
    return container.list(ListQuery.under("").probe(1)).nextPage().isEmpty();
  }

  private static boolean exists(Container container) throws IOException {
    try {
      container.info();
      return true;
    } catch (NoSuchContainerException _) {
      return false;
    }
  }
}
