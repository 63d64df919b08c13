package dev.swiftlet.hadoop.commit;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Names;
import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.tree.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What job commit has decided to move where. Once it is stored, a rerun reads nothing else. */
final class Plan {
  private static final Logger LOG = LoggerFactory.getLogger(Plan.class);

  /** A listing may be this much longer than the job's output before HEADs are cheaper. */
  private static final int LINES_PER_FILE = 50;

  final List<Attempt> attempts;

  /** By name in the output directory, each file as it lies in its attempt's directory. */
  final NavigableMap<String, Entry> sources = new TreeMap<>(Names.ORDER);

  /** The names that held a file before the job. */
  final Set<String> replaced = new HashSet<>();

  private Plan(JobDirectory job, List<Attempt> attempts) {
    this.attempts = attempts;
    for (Attempt attempt : attempts) {
      for (Entry file : attempt.files) {
        Entry other =
            sources.put(file.key(), file.movedTo(job.work(attempt.name) + "/" + file.key()));
        if (other != null && !file.isDirectory() && !other.etag().equals(file.etag())) {
          LOG.warn(
              "Several tasks of {} wrote {}; as with Hadoop's committer, one is kept",
              job,
              file.key());
        }
      }
    }
  }

  static Optional<Plan> load(JobDirectory job) throws IOException {
    return job.read(job.plan())
        .map(stored -> {
          Plan plan = new Plan(job, Attempt.parse(stored.get("attempts")));
          stored.get("replaced").items().forEach(name -> plan.replaced.add(name.text()));
          return plan;
        });
  }

  static Plan store(JobDirectory job, List<Attempt> winners) throws IOException {
    Plan plan = new Plan(job, winners);
    for (String name : plan.sources.keySet()) {
      job.store.checkWritable(job.result(name));
    }
    plan.replaced.addAll(plan.takenNames(job));
    job.write(
        job.plan(),
        Map.of("attempts", Attempt.toJson(winners), "replaced", new ArrayList<>(plan.replaced)));
    return plan;
  }

  private List<String> takenNames(JobDirectory job) throws IOException {
    if (sources.isEmpty()) {
      return List.of();
    }
    String prefix = Keys.prefix(job.output);
    String below = prefix + Names.shortlyBefore(sources.firstKey());
    Scan scan =
        new Scan(
            job.store,
            ListQuery.under(prefix).between(below, Names.afterAll(prefix + sources.lastKey())));
    Set<String> suspects = new HashSet<>();
    for (long lines = 0; !scan.isFinished(); ) {
      if (lines > (long) LINES_PER_FILE * sources.size()) {
        suspects.addAll(sources.keySet());
        break;
      }
      for (Entry entry : scan.next()) {
        lines++;
        String name = entry.key().substring(prefix.length());
        Stream.concat(Stream.of(name), Keys.ancestors(name).stream())
            .filter(sources::containsKey)
            .forEach(suspects::add);
      }
    }
    List<String> taken = Collections.synchronizedList(new ArrayList<>());
    Parallel.forEach(
        new ArrayList<>(suspects),
        job.store.width(),
        name -> {
          Optional<Entry> existing =
              name.endsWith("/")
                  ? job.store.head(job.result(name))
                  : job.tree.lookup.find(job.result(name));
          if (existing.isPresent() && existing.get().isDirectory() && !name.endsWith("/")) {
            throw new FileAlreadyExistsException(
                job.store.describe(job.result(name))
                    + " is a directory, but "
                    + job
                    + " wrote a file of that name");
          }
          existing.ifPresent(entry -> taken.add(name));
        });
    return taken;
  }
}
