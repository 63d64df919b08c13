package dev.swiftlet.cluster.job;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.cluster.ClusterRequest;
import dev.swiftlet.cluster.Clusters;
import dev.swiftlet.cluster.provider.Provider;
import dev.swiftlet.cluster.state.Cluster;
import dev.swiftlet.cluster.state.Lease;
import dev.swiftlet.cluster.state.Node;
import dev.swiftlet.cluster.util.Refusal;
import dev.swiftlet.cluster.util.Work;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An accepted job, from its cluster's creation to its clean-up. */
public final class JobRun {
  private final Clusters clusters;
  private final JobStore store;
  private final Job job;
  private final JobCommand command;
  private final @Nullable ClusterRequest transientCluster;
  private final Lease lease;
  private @Nullable Integer exitCode;

  JobRun(
      Clusters clusters,
      JobStore store,
      Job job,
      JobCommand command,
      @Nullable ClusterRequest transientCluster)
      throws IOException, InterruptedException {
    this.clusters = clusters;
    this.store = store;
    this.job = job;
    this.command = command;
    this.transientCluster = transientCluster;
    lease = store.begin(job);
  }

  public Job job() {
    return job;
  }

  /** Runs it and returns its final record. Interrupting the thread cancels it. */
  public Job run(OutputStream out, OutputStream err) throws IOException {
    try (lease;
        OutputStream log =
            Files.newOutputStream(
                Path.of(job.logs(), JobStore.OUTPUT), StandardOpenOption.APPEND)) {
      List<PrintStream> readers =
          List.of(new PrintStream(err, true, UTF_8), new PrintStream(log, true, UTF_8));
      Consumer<String> progress = line -> readers.forEach(reader -> reader.println(line));
      try {
        if (transientCluster != null) {
          clusters.create(job.cluster(), transientCluster).run(progress);
        }
        runOnCluster(out, err, log, progress);
        boolean succeeded = Objects.equals(exitCode, 0);
        return store.save(
            job.ended(succeeded ? Job.State.SUCCEEDED : Job.State.FAILED, exitCode, null));
      } catch (InterruptedException _) {
        return store.save(job.ended(Job.State.CANCELLED, exitCode, null));
      } catch (IOException | RuntimeException e) {
        return store.save(job.ended(Job.State.FAILED, exitCode, Work.describe(e)));
      }
    }
  }

  private void runOnCluster(
      OutputStream out, OutputStream err, OutputStream log, Consumer<String> progress)
      throws IOException, InterruptedException {
    Cluster cluster = clusters.usable(job.cluster());
    Provider provider = clusters.provider(cluster);
    Launcher launcher = new Launcher(job, command, cluster, provider);
    try {
      provider.warnings(cluster).forEach(progress);
      progress.accept("Running job " + job.id() + " on " + cluster + ".");
      exitCode = launcher.run(out, err, log);
    } finally {
      Work.uninterrupted(() -> {
        attempt("stop the job", () -> launcher.stop(!Objects.equals(exitCode, 0)), progress);
        if (transientCluster != null || !Objects.equals(exitCode, 0)) {
          attempt(
              "save the logs",
              () -> NodeLogs.save(clusters.usable(job.cluster()), provider, job, progress),
              progress);
        }
        if (command.kind() == JobCommand.Kind.ETL && !provider.isLocal()) {
          attempt(
              "save the ETL run",
              () -> NodeLogs.saveEtlRuns(provider.shell(cluster, Node.MASTER), store.home()),
              progress);
        }
        if (transientCluster != null) {
          deleteCluster(progress);
        }
      });
    }
  }

  /** A step that fails must not keep the later ones from freeing the cluster. */
  private static void attempt(String what, Work step, Consumer<String> progress)
      throws InterruptedException {
    try {
      step.run();
    } catch (IOException e) {
      progress.accept("Could not " + what + ": " + e.getMessage());
    }
  }

  private void deleteCluster(Consumer<String> progress) throws IOException, InterruptedException {
    progress.accept("Deleting " + job.cluster() + ". The logs are in " + job.logs());
    try {
      clusters.delete(job.cluster()).run(progress);
    } catch (IOException e) {
      if (!(e instanceof Refusal refusal && refusal.reason() == Refusal.Reason.NOT_FOUND)) {
        throw new IOException(
            "The cluster is left, so run 'swiftlet cluster delete %s': %s"
                .formatted(job.cluster(), e.getMessage()),
            e);
      }
    }
  }
}
