package dev.swiftlet.it.locality;

import static dev.swiftlet.it.locality.lab.Data.KIB;
import static dev.swiftlet.it.locality.lab.Data.MIB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.locality.lab.Data;
import dev.swiftlet.it.locality.lab.Front;
import dev.swiftlet.it.locality.lab.HostNames;
import dev.swiftlet.it.locality.lab.Site;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.Call;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.Mapper;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.apache.hadoop.mapreduce.lib.output.TextOutputFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two gateways: spreading, and going on when one dies, errs, hangs or turns slow. */
@ExtendWith(HostNames.class)
class GatewaysTest {
  private final String container = Lab.newContainer();
  private Front good;
  private Front bad;

  @BeforeEach
  void start() throws IOException {
    good = new Front("127.0.0.5");
    bad = new Front("127.0.0.6", good.port(), Lab.port());
  }

  @AfterEach
  void stop() throws IOException {
    good.close();
    bad.close();
    Data.remove(container);
  }

  /** The login goes to the bad gateway too. */
  private Site listed() {
    return new Site()
        .service("auth.url", bad.url() + "/auth/v1.0")
        .service("endpoints", good.url() + ", " + bad.url())
        .set("fs.swift.partsize", "256k");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void segmentsAreSpreadOverAllGateways(boolean byOneName) throws Exception {
    Site site =
        byOneName
            ? new Site()
                .service("auth.url", "http://both:" + good.port() + "/auth/v1.0")
                .set("fs.swift.partsize", "256k")
            : listed();
    FileSystem fs = site.open(container);
    byte[] content = Data.random(8 * MIB, 1);

    Path path = Data.write(fs, "file", content);
    assertThat(good.take(Front.Seen::isSegmentUpload)).hasSizeGreaterThan(4);
    assertThat(bad.take(Front.Seen::isSegmentUpload)).hasSizeGreaterThan(4);

    Data.assertHolds(fs, path, content);
    assertThat(good.take(Front.Seen::isDownload)).hasSizeGreaterThan(4);
    assertThat(bad.take(Front.Seen::isDownload)).hasSizeGreaterThan(4);
  }

  /** Writes each line as it is. */
  public static final class Copy extends Mapper<LongWritable, Text, Text, NullWritable> {
    @Override
    protected void map(LongWritable offset, Text line, Context context)
        throws IOException, InterruptedException {
      context.write(line, NullWritable.get());
    }
  }

  /** The local runner gives a task one attempt, so a failed task would fail the job. */
  @ParameterizedTest
  @ValueSource(strings = {"GET", "PUT"})
  void killingAGatewayInMidJobFailsNoTask(String killedDuring, @TempDir java.nio.file.Path scratch)
      throws Exception {
    List<String> lines = IntStream.range(0, 6000).mapToObj("%0999d"::formatted).toList();
    Site site =
        listed()
            .set("fs.swift.blocksize", "2m")
            .set("hadoop.tmp.dir", scratch)
            .set("mapreduce.jobtracker.staging.root.dir", scratch)
            .set("mapreduce.local.map.tasks.maximum", 3)
            .set("mapreduce.client.completion.pollinterval", 50);
    FileSystem fs = site.open(container);
    Path in = Data.write(fs, "in", (String.join("\n", lines) + "\n").getBytes(UTF_8));
    AtomicInteger untilKill = new AtomicInteger(3);
    bad.set(call -> {
      Answer answer = call.forward();
      boolean counts = call.method.equals(killedDuring) && call.key().contains("/seg.");
      if (counts && untilKill.decrementAndGet() == 0) {
        bad.close();
      }
      return answer;
    });
    Job job = Job.getInstance(site.conf());
    job.setMapperClass(Copy.class);
    job.setNumReduceTasks(0);
    TextInputFormat.addInputPath(job, fs.makeQualified(in));
    TextOutputFormat.setOutputPath(job, fs.makeQualified(new Path("/out")));

    assertThat(job.waitForCompletion(false)).isTrue();

    assertThat(untilKill.get()).as("the gateway was killed").isNotPositive();
    StringBuilder written = new StringBuilder();
    for (var part : fs.globStatus(new Path("/out/part-*"))) {
      try (FSDataInputStream stream = fs.open(part.getPath())) {
        written.append(new String(stream.readAllBytes(), UTF_8));
      }
    }
    assertThat(written.toString().lines().sorted().collect(Collectors.toList()).equals(lines))
        .isTrue();
  }

  @Test
  void aDownloadBrokenInTheMiddleGoesOnThroughTheOther() throws Exception {
    byte[] content = Data.random(3 * MIB, 2);
    Data.put(container + "/file", content);
    bad.set(call ->
        call.method.equals("GET") && call.isStorage()
            ? call.forward().resetAfter(99_999)
            : call.forward());
    FileSystem fs = listed().open(container);
    for (int read = 0; read < 2; read++) {
      Data.assertHolds(fs, new Path("/file"), content);
    }
    assertThat(bad.take(Front.Seen::isDownload)).isNotEmpty();
  }

  @Test
  void aGatewayThatIsDownFromTheStartIsUsedOnceItIsBack() throws Exception {
    bad.close();
    FileSystem fs = listed().open(container);
    Path path = Data.write(fs, "file", new byte[1]);
    bad.restart();
    assertComesBack(() -> fs.getFileStatus(path));
  }

  @ParameterizedTest
  @ValueSource(strings = {"errs", "hangs", "is slow"})
  void aBadGatewayIsLeftOutAndTriedAgainLater(String fault) throws Exception {
    FileSystem fs = listed().set("fs.swift.socket.timeout", "2s").open(container);
    Path path = Data.write(fs, "file", new byte[1]);
    bad.set(call ->
        switch (fault) {
          case "errs" -> Answer.page(503);
          case "hangs" -> call.forward().stallAfter(-1);
          default -> delayed(call);
        });
    assertIsLeftOut(() -> fs.getFileStatus(path));
    bad.set(Call::forward);
    assertComesBack(() -> fs.getFileStatus(path));
  }

  @Test
  void aGatewayThatAnswersPromptlyButSendsSlowlyIsLeftOut() throws Exception {
    byte[] content = Data.random(512 * KIB, 3);
    FileSystem fs = listed().set("fs.swift.partsize", "4m").open(container);
    Path path = Data.write(fs, "file", content);
    bad.set(call -> call.isDownload() ? delayed(call) : call.forward());
    assertIsLeftOut(() -> Data.assertHolds(fs, path, content));
  }

  private static Answer delayed(Call call) throws IOException, InterruptedException {
    Thread.sleep(700);
    return call.forward();
  }

  /** Gateways take turns, so five requests in a row for one of them mean that the other is out. */
  private void assertIsLeftOut(FaultProxy.Work request) throws Exception {
    int inARow = 0;
    for (int sent = 0; sent < 40 && inARow < 5; sent++) {
      request.run();
      inARow = bad.take(seen -> seen.key().equals("file")).isEmpty() ? inARow + 1 : 0;
    }
    assertThat(inARow).isEqualTo(5);
  }

  private void assertComesBack(FaultProxy.Work request) throws Exception {
    bad.take(seen -> true);
    for (Instant limit = Instant.now().plusSeconds(90);
        bad.take(seen -> seen.key().equals("file")).isEmpty();
        Thread.sleep(50)) {
      assertThat(Instant.now()).isBefore(limit);
      request.run();
    }
  }

  @Test
  void withAllGatewaysDownTheErrorNamesTheSetting() throws Exception {
    Site site = new Site().service("endpoints", good.url() + "," + bad.url());
    good.close();
    bad.close();
    FileSystem fs = site.set("fs.swift.retry.time", "300ms").open(container);
    assertThatThrownBy(() -> fs.getFileStatus(new Path("/file")))
        .hasMessageContainingAll(".endpoints", "can be reached");
  }
}
