package dev.swiftlet.it.connector.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.Call;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.ChecksumException;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PassingFaultTest extends OnLab {
  /** Each distinct request meets the fault once, or one in eight where it costs a timeout. */
  @ParameterizedTest
  @EnumSource(Fault.class)
  void everyOperationAbsorbsIt(Fault fault) throws IOException {
    FileSystem client =
        client(fault == Fault.STALL ? "fs.swift.socket.timeout=2s" : "fs.swift.socket.timeout=60s");
    client.exists(at("login"));
    Random random = new Random(fault.name().hashCode());
    Set<String> struck = ConcurrentHashMap.newKeySet();
    wire.set(call ->
        struck.add(call.method + call.target) && (fault != Fault.STALL || struck.size() % 16 == 0)
            ? fault.apply(call, random)
            : call.forward());
    client.mkdirs(at("d"));
    write(client, "d/small", SMALL);
    try (OutputStream out = client.create(at("d/large"), false)) {
      out.write(LARGE);
    }
    assertThat(client.rename(at("d"), at("e"))).isTrue();
    struck.clear();
    client.setPermission(at("e/large"), new FsPermission("600"));
    assertThat(names(client.listStatus(at("e")))).containsExactly("large", "small");
    assertThat(read(client, "e/small")).isEqualTo(SMALL);
    assertThat(read(client, "e/large")).isEqualTo(LARGE);
    assertThat(client.delete(at("e"), true)).isTrue();
    assertThat(Lab.list(container)).isEmpty();
    assertThat(uploads()).isEmpty();
  }

  @Test
  void aReadResumesAtItsOffset() throws IOException {
    putObject("f", LARGE);
    List<String> ranges = new CopyOnWriteArrayList<>();
    wire.inject(
        3,
        call -> call.key().equals("f"),
        call -> {
          ranges.add(call.header("Range").replaceAll("-.*", ""));
          return call.forward().closeAfter(10_000);
        });
    assertThat(read(fs, "f")).isEqualTo(LARGE);
    assertThat(ranges).containsExactly("bytes=0", "bytes=10000", "bytes=20000");
  }

  @Test
  void anUploadRepeatsOneSegmentOnly() throws Exception {
    wire.inject(1, call -> call.key().endsWith("seg.0001"), call -> Answer.page(503));
    List<String> sent = wire.during(() -> write(fs, "f", LARGE));
    assertThat(
            sent.stream()
                .filter(call -> call.contains("/seg."))
                .map(call -> call.replaceAll(".*/", "")))
        .containsExactlyInAnyOrder("seg.0000", "seg.0001", "seg.0001", "seg.0002");
  }

  @Test
  void aFlippedByteInASmallFileIsFetchedAgain() throws IOException {
    write(fs, "ours", SMALL);
    putObject("theirs", SMALL);
    for (String key : List.of("ours", "theirs")) {
      AtomicInteger left =
          wire.inject(1, call -> call.key().equals(key), PassingFaultTest::flipped);
      assertThat(read(fs, key)).isEqualTo(SMALL);
      assertThat(left).hasValue(0);
    }
  }

  @Test
  void aFlippedByteInALongFileFailsItsRead() throws IOException {
    byte[] content = bytes(1, 3 << 20);
    write(client("fs.swift.partsize=1m"), "ours", content);
    putObject("theirs", content);
    for (String key : List.of("ours", "theirs")) {
      wire.inject(1, call -> call.key().equals(key), PassingFaultTest::flipped);
      assertThatThrownBy(() -> read(fs, key)).isInstanceOf(ChecksumException.class);
      assertThat(read(fs, key)).isEqualTo(content);
    }
  }

  private static Answer flipped(Call call) throws IOException {
    Answer answer = call.forward();
    answer.flip(1234);
    return answer;
  }

  @Test
  void aHiddenInfoPageChangesNoResult() throws IOException {
    wire.set(call -> call.target.endsWith("/info") ? Answer.page(403) : call.forward());
    write(fs, "d/large", LARGE);
    IntStream.range(0, 20).forEach(i -> putObject("d/" + i, SMALL));
    assertThat(client().getContentSummary(at("d")).getLength())
        .isEqualTo(LARGE.length + 20L * SMALL.length);
    assertThat(fs.delete(at("d"), true)).isTrue();
    assertThat(Lab.list(container)).isEmpty();
    assertThat(uploads()).isEmpty();
  }

  @Test
  void aBulkDeleteThatIsRefusedOrFailsInsideItsBodyIsDoneSingly() throws IOException {
    for (Answer failure :
        List.of(
            Answer.page(403),
            Answer.page(200).withBody("{\"Number Deleted\": 1, \"Errors\": [[\"x\", \"503\"]]}"))) {
      IntStream.range(0, 20).forEach(i -> putObject("d/" + i, SMALL));
      AtomicInteger left =
          wire.inject(1, call -> call.toString().equals("BULK-DELETE"), call -> failure);
      fs.delete(at("d"), true);
      assertThat(left).hasValue(0);
      assertThat(Lab.list(container)).isEmpty();
    }
  }
}
