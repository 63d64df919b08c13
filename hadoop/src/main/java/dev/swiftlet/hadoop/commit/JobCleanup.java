package dev.swiftlet.hadoop.commit;

import static java.util.Objects.requireNonNull;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.hadoop.store.Entry;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Removes what a job leaves: after its commit, its abort, or an earlier run under the same name.
 */
final class JobCleanup {
  private JobCleanup() {}

  /** The plan goes last, so that a commit that is stopped here can still be run again. */
  static void deleteDirectory(JobDirectory job) throws IOException {
    job.tree.deleter.deleteUnder(job.key(""), key -> !key.equals(job.plan()));
    job.store.deleteAll(List.of(job.plan()));
  }

  /** Also takes back the new files of a commit that did not finish. */
  static void abort(JobDirectory job) throws IOException {
    Optional<Plan> plan = Plan.load(job);
    if (plan.isPresent() && job.has(job.lease()) && !SuccessFile.isOf(job)) {
      List<String> added = new ArrayList<>(plan.get().sources.keySet());
      added.removeAll(plan.get().replaced);
      List<Optional<Entry>> moved =
          Parallel.map(
              added,
              job.store.width(),
              name ->
                  job.store
                      .headNewest(job.result(name))
                      .filter(result ->
                          JobCommit.isMoved(requireNonNull(plan.get().sources.get(name)), result)));
      job.tree.deleter.remove(
          moved.stream().flatMap(Optional::stream).collect(Collectors.toList()));
    }
    // Without a lease or plan, no late task or second driver can commit what is being deleted.
    job.store.deleteAll(List.of(job.plan(), job.lease()));
    job.tree.deleter.deleteUnder(job.key(""), key -> true);
  }
}
