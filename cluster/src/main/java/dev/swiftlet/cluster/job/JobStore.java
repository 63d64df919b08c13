package dev.swiftlet.cluster.job;

import dev.swiftlet.cluster.state.Lease;
import dev.swiftlet.cluster.util.Folders;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Refusal;
import dev.swiftlet.cluster.util.Tokens;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The jobs of one user: a directory each, which outlives the job's cluster. */
public final class JobStore {
  public static final String OUTPUT = "output.log";

  private static final String RECORD = "job.json";
  private static final String LOCK = "lock";
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss").withZone(ZoneOffset.UTC);

  private final Path home;
  private final Path root;

  public JobStore(Path home) {
    this.home = home;
    root = home.resolve("jobs");
  }

  Path home() {
    return home;
  }

  /** The newest first. */
  public List<Job> newest(int limit) throws IOException {
    List<Path> dirs = Folders.list(root);
    List<Job> jobs = new ArrayList<>();
    for (int at = dirs.size() - 1; at >= 0 && jobs.size() < limit; at--) {
      read(dirs.get(at)).ifPresent(jobs::add);
    }
    return jobs;
  }

  public Job get(String id) throws IOException {
    Optional<Job> job = id.matches("[\\w-]{1,64}") ? read(root.resolve(id)) : Optional.empty();
    return job.orElseThrow(() -> Refusal.notFound("There is no job '" + id + "'."));
  }

  private static Optional<Job> read(Path dir) throws IOException {
    if (!Files.isDirectory(dir)) {
      return Optional.empty();
    }
    // In this order, a job that ends in between is not taken for lost.
    boolean isAttended = Lease.isHeld(dir.resolve(LOCK));
    return Json.read(dir.resolve(RECORD), Job.class)
        .map(job ->
            job.state() == Job.State.RUNNING && !isAttended
                ? job.ended(Job.State.LOST, null, null)
                : job);
  }

  /** The job's log files, by their paths within its directory. */
  public Map<String, Path> logs(String id) throws IOException {
    Path dir = root.resolve(get(id).id());
    try (Stream<Path> files =
        Files.find(dir, Integer.MAX_VALUE, (file, about) -> about.isRegularFile())) {
      Map<String, Path> logs = new TreeMap<>();
      files.forEach(file -> logs.put(dir.relativize(file).toString(), file));
      logs.keySet().removeIf(name -> name.startsWith(RECORD) || name.equals(LOCK));
      return logs;
    }
  }

  Job draft(String cluster, JobCommand command) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    String id = STAMP.format(now) + "-" + Tokens.id();
    return new Job(
        id,
        cluster,
        command.redacted(),
        Job.State.RUNNING,
        now,
        null,
        null,
        null,
        root.resolve(id).toString());
  }

  /** Records a job, which counts as running while the lease is held. */
  Lease begin(Job job) throws IOException, InterruptedException {
    Path dir = Folders.createPrivate(root.resolve(job.id()));
    Lease lease = Lease.take(dir.resolve(LOCK)).orElseThrow();
    Files.createFile(dir.resolve(OUTPUT));
    save(job);
    return lease;
  }

  Job save(Job job) throws IOException {
    Json.write(root.resolve(job.id()).resolve(RECORD), job);
    return job;
  }
}
