package dev.swiftlet.cluster.state;

import dev.swiftlet.cluster.util.Folders;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** The clusters of one user: a private directory each, with its record and its lock. */
public final class ClusterStore {
  private static final String RECORD = "cluster.json";
  private static final String LOCK = "lock";
  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9-]{0,31}");

  private final Path root;

  public ClusterStore(Path root) {
    this.root = root;
  }

  public Path dir(Cluster cluster) {
    return root.resolve(cluster.name());
  }

  public List<Cluster> all() throws IOException {
    List<Cluster> clusters = new ArrayList<>();
    for (Path dir : Folders.list(root)) {
      if (Files.isDirectory(dir)) {
        Json.read(dir.resolve(RECORD), Cluster.class).ifPresent(clusters::add);
      }
    }
    return clusters;
  }

  public Cluster get(String name) throws IOException {
    return Json.read(dir(name).resolve(RECORD), Cluster.class)
        .orElseThrow(() ->
            Refusal.notFound(
                "There is no cluster '" + name + "'. 'swiftlet cluster list' shows them."));
  }

  /** Records a new cluster, which is locked until the lease is closed. */
  public Lease claim(Cluster cluster) throws IOException, InterruptedException {
    Path dir = Folders.createPrivate(dir(cluster.name()));
    Refusal taken =
        Refusal.conflict(
            "The name '%s' is taken. Choose another, or run 'swiftlet cluster delete %s'."
                .formatted(cluster, cluster));
    Lease lease = Lease.take(dir.resolve(LOCK)).orElseThrow(() -> taken);
    try {
      if (Files.exists(dir.resolve(RECORD))) {
        throw taken;
      }
      save(cluster);
      return lease;
    } catch (IOException e) {
      lease.close();
      throw e;
    }
  }

  /** Keeps other commands from changing the cluster. */
  public Lease lock(String name) throws IOException, InterruptedException {
    return Lease.take(dir(get(name)).resolve(LOCK))
        .orElseThrow(() ->
            Refusal.conflict(
                "Another command is changing the cluster '%s'. Wait for it, or stop it."
                    .formatted(name)));
  }

  public boolean isLocked(Cluster cluster) throws IOException {
    return Lease.isHeld(dir(cluster).resolve(LOCK));
  }

  public Cluster save(Cluster cluster) throws IOException {
    Json.write(dir(cluster).resolve(RECORD), cluster);
    return cluster;
  }

  /** The record goes last, so that an interrupted removal can be repeated. */
  public void remove(Cluster cluster) throws IOException {
    for (Path entry : Folders.list(dir(cluster))) {
      if (!entry.endsWith(RECORD) && !entry.endsWith(LOCK)) {
        Folders.delete(entry);
      }
    }
    Folders.delete(dir(cluster));
  }

  private Path dir(String name) throws Refusal {
    if (!NAME.matcher(name).matches()) {
      throw Refusal.invalid(
          "'%s' cannot name a cluster. Use up to 32 lower-case letters, digits and hyphens, starting with a letter."
              .formatted(name));
    }
    return root.resolve(name);
  }
}
