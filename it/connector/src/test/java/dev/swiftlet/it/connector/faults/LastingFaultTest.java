package dev.swiftlet.it.connector.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class LastingFaultTest extends OnLab {
  @ParameterizedTest
  @CsvSource({
    "STATUS_503, 503",
    "STATUS_498, fs.swift.parallelism",
    "RESET_BEFORE, can be reached",
    "ERROR_PAGE_AS_200, not the answer of an object store"
  })
  void itEndsInAnErrorThatNamesItAndTheOldFileStays(Fault fault, String named) throws IOException {
    FileSystem client = client("fs.swift.retry.time=200ms");
    write(client, "f", LARGE);
    wire.set(call -> fault.apply(call, new Random(1)));
    for (Io.Action operation :
        List.<Io.Action>of(
            () -> read(client, "f"),
            () -> write(client, "f", SMALL),
            () -> client.listStatus(at("")),
            () -> client.exists(at("f")),
            () -> client.rename(at("f"), at("g")),
            () -> client.delete(at("f"), false))) {
      assertThatThrownBy(operation::run)
          .isInstanceOf(IOException.class)
          .isNotInstanceOf(FileNotFoundException.class)
          .hasMessageContaining(named)
          .hasMessageContaining("attempts");
    }
    assertThat(read(bystander(), "f")).isEqualTo(LARGE);
  }

  @Test
  void aServerThatSaysNothingTimesOut() throws IOException {
    FileSystem client = client("fs.swift.retry.time=100ms", "fs.swift.socket.timeout=200ms");
    wire.set(call -> Answer.page(200).stallAfter(-1));
    assertThatThrownBy(() -> read(client, "f")).hasMessageContaining("timed out");
  }

  @Test
  void aLongRetryAfterFailsAtOnceAndNamesTheDelay() throws Exception {
    write(fs, "f", SMALL);
    wire.set(call -> Answer.page(429).with("Retry-After", "451"));
    assertThat(
            wire.during(
                () -> assertThatThrownBy(() -> read(fs, "f")).hasMessageContaining("451 s")))
        .containsExactly("GET f");
  }

  @Test
  void aFailedSegmentFailsTheCloseAndFreesTheOthers() throws IOException {
    FileSystem client = client("fs.swift.retry.time=100ms");
    write(client, "f", SMALL);
    wire.set(call ->
        call.method.equals("PUT") && call.key().endsWith("seg.0001")
            ? Answer.page(507)
            : call.forward());
    assertThatThrownBy(() -> write(client, "f", LARGE)).hasMessageContaining("Free space");
    assertThat(read(client, "f")).isEqualTo(SMALL);
    assertThat(uploads()).isEmpty();
  }

  @Test
  void aManifestWhoseAnswerNeverCameKeepsItsSegments() throws IOException {
    FileSystem client = client("fs.swift.retry.time=100ms");
    wire.set(call ->
        call.method.equals("PUT") && call.key().equals("f")
            ? call.forward().resetAfter(-1)
            : call.forward());
    assertThatThrownBy(() -> write(client, "f", LARGE)).isInstanceOf(IOException.class);
    assertThat(read(bystander(), "f")).isEqualTo(LARGE);
  }
}
