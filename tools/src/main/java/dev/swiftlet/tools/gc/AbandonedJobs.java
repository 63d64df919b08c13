package dev.swiftlet.tools.gc;

import dev.swiftlet.client.Container;
import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Listed;
import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.hadoop.commit.JobDirectory;
import dev.swiftlet.hadoop.store.Entry;
import dev.swiftlet.hadoop.store.Keys;
import dev.swiftlet.hadoop.tree.Deleter;
import dev.swiftlet.hadoop.tree.Scan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Deletes the work directories of jobs that have stopped refreshing their lease. */
record AbandonedJobs(Sweep run, Deleter deleter) {
  private static final Pattern JOB = Pattern.compile("(?:^|/)" + Keys.JOB + "[\\w-]+/");

  List<Garbage> sweep() throws IOException {
    Container container = run.store().container();
    List<Garbage> garbage = new ArrayList<>();
    for (String prefix : jobPrefixes()) {
      String lease = prefix + JobDirectory.LEASE;
      List<Listed> lines = container.list(ListQuery.under(prefix)).toList();
      Optional<ObjectInfo> held = container.head(lease, true);
      if (!lines.isEmpty()
          && held.map(run::isOld).orElseGet(() -> lines.stream().allMatch(run::isOld))) {
        if (run.deletes()) {
          // Without its lease or plan, a job that wakes up cannot commit half of its files.
          run.store().deleteAll(List.of(lease, prefix + JobDirectory.PLAN));
          deleter.delete(Keys.parent(prefix), true);
        }
        garbage.add(Garbage.of(Garbage.Kind.JOB, container.describe(prefix), lines));
      }
    }
    return garbage;
  }

  private Set<String> jobPrefixes() throws IOException {
    Set<String> prefixes = new LinkedHashSet<>();
    Scan scan = new Scan(run.store(), ListQuery.under(Keys.prefix(run.directory())));
    for (List<Entry> page = scan.next(); !page.isEmpty(); page = scan.next()) {
      for (Entry entry : page) {
        Matcher job = JOB.matcher(entry.key());
        if (job.find() && run.covers(entry.key().substring(0, job.end() - 1))) {
          prefixes.add(entry.key().substring(0, job.end()));
        }
      }
    }
    return prefixes;
  }
}
