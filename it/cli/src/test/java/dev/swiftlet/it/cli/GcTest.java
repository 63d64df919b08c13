package dev.swiftlet.it.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.hadoop.commit.SwiftCommitter;
import dev.swiftlet.hadoop.commit.SwiftCommitterFactory;
import dev.swiftlet.hadoop.fs.SwiftFileSystem;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.Call;
import dev.swiftlet.it.proxy.FaultProxy;
import dev.swiftlet.it.proxy.LaggingListings;
import dev.swiftlet.tools.gc.Garbage;
import dev.swiftlet.tools.gc.GarbageCollector;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.task.TaskAttemptContextImpl;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GcTest extends WithContainer {
  private FaultProxy gcProxy;
  private SwiftFileSystem gcSide;

  @BeforeEach
  void connectCollector() throws IOException {
    gcProxy = new FaultProxy(Lab.port());
    gcSide = connect(gcProxy);
  }

  @AfterEach
  void stopCollector() throws IOException {
    gcProxy.close();
  }

  private List<Garbage> collect(Duration age) throws IOException {
    return new GarbageCollector(gcSide, age).collect("").garbage();
  }

  private List<Garbage> collect() throws IOException {
    return collect(Duration.ZERO);
  }

  private void leak(String key) throws IOException {
    write(key, LARGE);
    raw("DELETE", container + "/" + key, NOTHING);
  }

  /** Renames as a client does that dies at the chosen request. */
  private void dieInRename(String from, String to, Predicate<Call> fatal) {
    AtomicInteger met = new AtomicInteger();
    proxy.set(
        call -> met.addAndGet(fatal.test(call) ? 1 : 0) > 0 ? Answer.page(400) : call.forward());
    try {
      fs.rename(path(from), path(to));
    } catch (IOException died) {
      assertThat(met).hasPositiveValue();
    }
  }

  @Test
  void leakedSegmentsAreListedFirstAndDeletedOnlyWhenOld() throws IOException {
    write("kept", LARGE);
    List<String> needed = Lab.list(segments);
    leak("gone");

    assertThat(collect(GarbageCollector.USUAL_AGE)).isEmpty();
    List<Garbage> found = new GarbageCollector(gcSide, Duration.ZERO).find("").garbage();
    assertThat(found).singleElement().matches(it -> it.bytes() >= LARGE.length);
    assertThat(storedSegments()).hasSize(6);

    assertThat(collect()).isEqualTo(found);
    assertThat(Lab.list(segments)).isEqualTo(needed);
    assertThat(download("kept")).isEqualTo(LARGE);
  }

  @Test
  void theCommandDeletesOnlyWhenToldAndGuardsRunningUploads() throws IOException {
    leak("gone");
    assertThat(swiftlet("gc", uri(""), "--delete").succeeded()).isEqualTo("No garbage.\n");
    assertThat(swiftlet("gc", uri(""), "--older-than", "0").succeeded())
        .contains("segments  4", "--delete would free 146.5 KiB.");
    assertRefused(swiftlet("gc", uri(""), "--older-than", "59m", "--delete"), 2, "--no-writers");
    assertRefused(swiftlet("gc", uri(""), "--older-than", "3"), 2, "such as 12h");
    assertThat(storedSegments()).hasSize(3);

    String report =
        swiftlet("gc", uri(""), "--older-than=0s", "--delete", "--no-writers", "--json")
            .succeeded();
    assertThat(json(report).at("/garbage/0/kind").asText()).isEqualTo("SEGMENTS");
    assertThat(Lab.list(segments)).isEmpty();
  }

  @Test
  void uploadsInTheContainerItselfAreFoundToo() throws IOException {
    raw("POST", container, NOTHING, "X-Container-Read", ".r:*");
    leak("gone");
    assertThat(Lab.list(container)).hasSize(4);
    collect();
    assertThat(Lab.list(container)).isEmpty();
  }

  @Test
  void aDirectoryLimitsTheRun() throws IOException {
    leak("in/gone");
    leak("inner/gone");
    assertThat(new GarbageCollector(gcSide, Duration.ZERO).collect("in").garbage()).hasSize(1);
    assertThat(storedSegments()).hasSize(3);
  }

  @Test
  void aRunningUploadIsLeftAlone() throws Exception {
    try (OutputStream out = fs.create(path("slow"))) {
      out.write(LARGE);
      while (storedSegments().size() < 2) {
        Thread.sleep(20);
      }
      assertThat(collect(GarbageCollector.LOWEST_SAFE_AGE)).isEmpty();
    }
    assertThat(download("slow")).isEqualTo(LARGE);
  }

  @Test
  void anUploadWithNoPinGoesOnlyWhenOld() throws IOException {
    raw("PUT", segments, NOTHING);
    raw("PUT", segments + "/.swiftlet/" + "a".repeat(32) + "/seg.0000", LARGE);
    raw("PUT", segments + "/.swiftlet/not-ours/seg.0000", LARGE);
    assertThat(collect(GarbageCollector.LOWEST_SAFE_AGE)).isEmpty();
    assertThat(collect()).hasSize(1);
    assertThat(Lab.list(segments)).containsExactly(".swiftlet/not-ours/seg.0000");
  }

  @Test
  void segmentsOfAFileThatAnotherToolReplacedAreFreed() throws IOException {
    write("plain", LARGE);
    write("large", LARGE);
    raw("PUT", container + "/plain", bytes(2, 10));
    putForeignLarge("large", bytes(3, 10));
    collect();
    assertThat(Lab.list(segments)).containsExactly("large/0", "large/1");
  }

  @Test
  void aFileWhoseStampAnotherToolWipedKeepsItsSegments() throws IOException {
    write("file", LARGE);
    raw("POST", container + "/file", NOTHING, "Content-Type", "text/csv", "X-Object-Meta-A", "b");
    assertThat(collect()).isEmpty();
    assertThat(download("file")).isEqualTo(LARGE);
  }

  @Test
  void aVersionedContainerFreesNothing() throws IOException {
    leak("gone");
    // The labs have versioning off, and drop this header.
    gcProxy.set(call -> call.forward().with("X-History-Location", "history"));
    var report = new GarbageCollector(gcSide, Duration.ZERO).collect("");
    assertThat(report.segmentsKept()).isTrue();
    assertThat(storedSegments()).hasSize(3);
  }

  @Test
  void afterARenameKilledAtAnyWriteNothingIsLostOrLeaked() throws IOException {
    for (int writes = 0; writes < 6; writes++) {
      write("a", LARGE);
      AtomicInteger allowed = new AtomicInteger(writes);
      dieInRename("a", "b", call -> call.isWrite() && allowed.getAndDecrement() == 0);
      proxy.heal();
      assertThat(Lab.list(container)).isNotEmpty();
      for (String name : Lab.list(container)) {
        collect();
        assertThat(download(name)).isEqualTo(LARGE);
        fs.delete(path(name), false);
      }
      collect();
      assertThat(Lab.list(segments)).as("after %d writes", writes).isEmpty();
    }
  }

  @Test
  void renamesAtAnyRequestOfARunLoseNothing() throws IOException {
    write("0", LARGE);
    AtomicInteger name = new AtomicInteger();
    for (int before = 0, left = -1; left < 0; before++) {
      AtomicInteger countdown = new AtomicInteger(before);
      gcProxy.set(call -> {
        if (countdown.getAndDecrement() == 0) {
          assertThat(fs.rename(path("" + name), path("" + name.incrementAndGet()))).isTrue();
        }
        return call.forward();
      });
      collect();
      left = countdown.get();
      assertThat(download("" + name)).isEqualTo(LARGE);
    }
    assertThat(name).hasValueGreaterThan(5);
  }

  @Test
  void renamesThatTheListingMissedLoseNothing() throws IOException {
    write("a", LARGE);
    LaggingListings withPin = new LaggingListings();
    withPin.freeze(container);
    fs.rename(path("a"), path("b"));
    fs.rename(path("b"), path("c"));
    gcProxy.set(withPin::apply);
    assertThat(collect()).isEmpty();

    // Worse: the listing has the deletes of pins, but none of the writes.
    gcProxy.set(call ->
        call.query("prefix").startsWith(".swiftlet/") ? onlySegments(call) : call.forward());
    assertThat(collect()).isEmpty();
    assertThat(download("c")).isEqualTo(LARGE);
  }

  private Answer onlySegments(Call listing) throws IOException {
    String prefix = storedSegments().get(0).replaceFirst("\\d+$", "");
    listing.target = listing.target.replaceFirst("prefix=[^&]*", "prefix=" + prefix);
    return listing.forward();
  }

  @Test
  void anotherToolsSegmentsAreNeverTouched() throws IOException {
    putForeignLarge("a", LARGE);
    dieInRename("a", "b", call -> call.method.equals("DELETE") && call.key().equals("a"));
    proxy.heal();
    assertThat(collect()).as("the pins of two names").isEmpty();

    raw("DELETE", container + "/a", NOTHING);
    assertThat(collect()).hasSize(2).allMatch(it -> it.kind() == Garbage.Kind.NOTE);
    assertThat(Lab.list(container)).containsExactly("b");
    assertThat(download("b")).hasSize(2 * LARGE.length);

    raw("DELETE", container + "/b", NOTHING);
    assertThat(collect()).isEmpty();
    assertThat(Lab.list(segments)).containsExactly("a/0", "a/1");
  }

  @Test
  void aJobsDirectoryGoesOnceItsLeaseIsOldAndTheJobThenFails() throws IOException {
    Configuration conf = fs.getConf();
    conf.setBoolean("fs.swift.impl.disable.cache", true);
    TaskAttemptContext task =
        new TaskAttemptContextImpl(conf, TaskAttemptID.forName("attempt_1_0001_m_000000_0"));
    SwiftCommitter committer =
        (SwiftCommitter)
            new SwiftCommitterFactory().createOutputCommitter(new Path(uri("out")), task);
    committer.setupJob(task);
    committer.setupTask(task);
    write(fs.key(new Path(committer.getWorkPath(), "part-0")), LARGE);
    committer.commitTask(task);
    write("out/_temporary/0/part-1", bytes(2, 10));

    assertThat(collect(GarbageCollector.LOWEST_SAFE_AGE)).isEmpty();
    assertThat(collect()).singleElement().matches(it -> it.kind() == Garbage.Kind.JOB);
    assertThat(Lab.list(container)).containsExactly("out/", "out/_temporary/0/part-1");
    assertThat(Lab.list(segments)).isEmpty();
    assertThatThrownBy(() -> committer.commitJob(task)).hasMessageContaining("swiftlet gc");
  }

  @Test
  void aJobsDirectoryWithNoLeaseIsAsOldAsItsNewestObject() throws IOException {
    write("out/_swiftlet-job-x/attempts/m_0_0/part-0", bytes(2, 10));
    assertThat(collect(GarbageCollector.LOWEST_SAFE_AGE)).isEmpty();
    assertThat(collect()).hasSize(1);
    assertThat(Lab.list(container)).containsExactly("out/");
  }
}
