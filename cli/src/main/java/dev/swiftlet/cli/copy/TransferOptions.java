package dev.swiftlet.cli.copy;

import dev.swiftlet.cli.Output;
import dev.swiftlet.cli.Sizes;
import dev.swiftlet.tools.copy.Result;
import dev.swiftlet.tools.copy.Transfer;
import java.io.IOException;
import java.util.List;
import java.util.StringJoiner;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that cp and sync share, and how both run and report. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TransferOptions {
  static final String PLACES = "A place is a local path, or a swift:// or hdfs:// URI.";

  private static final int MOST_LANES = 1024;
  private static final int SECONDS_TO_CLEAN_UP = 10;

  @Option(names = "--dry-run", description = "Only list what would be done.")
  private boolean dryRun;

  @Option(
      names = "--progress",
      negatable = true,
      description = "Show a progress bar. Default: on a terminal.")
  private Boolean progress;

  @Mixin private Output output;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec spec;

  private int lanes = 32;
  private volatile boolean signalled;

  @Option(names = "--parallel", paramLabel = "N", description = "Files at a time. Default: 32.")
  void setLanes(int count) {
    if (count < 1 || count > MOST_LANES) {
      throw new ParameterException(spec.commandLine(), "--parallel goes from 1 to " + MOST_LANES);
    }
    lanes = count;
  }

  /** Returns the exit code. */
  int run(Transfer transfer) throws IOException {
    if (dryRun) {
      Transfer.Preview preview = transfer.preview();
      output.print(preview, () -> text(preview));
      return report(preview.failures());
    }
    Result result = runUntilSignalled(transfer);
    if (signalled) {
      return 130;
    }
    int exitCode = report(result.failures());
    output.print(result, () -> text(result));
    return exitCode;
  }

  private Result runUntilSignalled(Transfer transfer) throws IOException {
    CountDownLatch ended = new CountDownLatch(1);
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(transfer, ended)));
    ProgressBar bar = new ProgressBar(transfer::progress, spec.commandLine().getErr());
    if (progress == null ? Boolean.getBoolean("swiftlet.terminal") : progress) {
      bar.show();
    }
    try {
      return transfer.run(lanes);
    } finally {
      bar.finish();
      ended.countDown();
    }
  }

  private void stop(Transfer transfer, CountDownLatch ended) {
    signalled = true;
    transfer.stop();
    try {
      if (!ended.await(SECONDS_TO_CLEAN_UP, TimeUnit.SECONDS)) {
        output.progress("swiftlet: Could not clean up. swiftlet gc removes what is left.");
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private int report(List<Result.Failure> failures) {
    failures.forEach(each -> output.progress("swiftlet: " + each.file() + ": " + each.reason()));
    return failures.isEmpty() ? 0 : 1;
  }

  private static String text(Transfer.Preview preview) {
    StringJoiner lines = new StringJoiner("\n").setEmptyValue("Nothing to do.");
    preview.copy().forEach(name -> lines.add("copy   " + name));
    preview.delete().forEach(name -> lines.add("delete " + name));
    return lines.toString();
  }

  private static String text(Result result) {
    return "Copied: %d (%s).".formatted(result.copied(), Sizes.text(result.bytes()))
        + count("Unchanged", result.unchanged())
        + count("Deleted", result.deleted())
        + count("Failed", result.failures().size())
        + count("Not tried", result.notTried());
  }

  private static String count(String label, long number) {
    return number == 0 ? "" : " " + label + ": " + number + ".";
  }
}
