package dev.swiftlet.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorTest extends WithContainer {
  @TempDir Path scratch;

  private void assertFails(String uri, String step, String... advice) {
    Command doctor = swiftlet("doctor", uri);
    List<String> lines = doctor.out().lines().toList();
    assertThat(lines.get(lines.size() - 1)).startsWith("failed   " + step).contains(advice);
    assertThat(doctor.exit()).isEqualTo(1);
    assertThat(doctor.out()).doesNotContain(Lab.PASSWORD);
    assertThat(Lab.list(container)).isEmpty();
  }

  @Test
  void aSoundContainerPassesEveryStepAndOnlyTheProbeIsWritten() throws Exception {
    List<String> calls =
        proxy.during(() -> {
          JsonNode steps = json(swiftlet("doctor", uri("some/path"), "--json").succeeded());
          assertThat(String.join(" ", steps.findValuesAsText("step")))
              .isEqualTo(
                  "configuration dns connection tls login catalog container rights middleware"
                      + " latency throughput");
          assertThat(steps.findValuesAsText("status")).doesNotContain("FAILED");
        });
    assertThat(calls)
        .filteredOn(call -> !call.matches("(GET|HEAD|LIST|LAST) .*"))
        .isNotEmpty()
        .allMatch(call -> call.matches("(PUT|DELETE) _swiftlet-doctor-.*"));
    assertThat(Lab.list(container)).isEmpty();
  }

  @Test
  void theConfiguration() throws IOException {
    assertFails("swift://c.typo/", "configuration", "fs.swift.service.typo.auth.url", "lab");
    assertFails("/a/local/path", "configuration", "swift://CONTAINER.SERVICE");
    Path broken = Files.writeString(scratch.resolve("site.xml"), "<configuration><property>");
    assertThat(swiftlet("doctor", uri(""), "--conf", broken).out()).contains("XML", "site.xml");
  }

  @Test
  void aServerThatHangsUp() {
    proxy.set(call -> Answer.reset());
    assertFails(uri(""), "connection", "does not answer", "fs.swift.service.lab.auth.url");
  }

  @Test
  void aPrivateAuthority() throws Exception {
    Certificate certificate = new Certificate(scratch);
    try (FaultProxy secure = new FaultProxy(Lab.port(), certificate.sockets())) {
      set("auth.url", Lab.authUrl(secure.port()).replace("http:", "https:"));
      set("storage.url", Lab.storageUrl());
      assertFails(uri(""), "tls", "not trusted", "fs.swift.service.lab.cacert");
      set("cacert", certificate.pem.toString());
      assertThat(swiftlet("doctor", uri(""), "--read-only").succeeded()).contains("is trusted");
    }
  }

  @Test
  void aWrongPassword() {
    set("password", "wrong");
    assertFails(uri(""), "login", "fs.swift.service.lab.password");
  }

  @Test
  void aGatewayThatIsDown() throws IOException {
    try (FaultProxy down = new FaultProxy(Lab.port())) {
      down.set(call -> Answer.reset());
      set("endpoints", "http://127.0.0.1:" + Lab.port() + ",http://127.0.0.1:" + down.port());
      assertFails(uri(""), "catalog", down.port() + " does not answer", "lab.endpoints");
    }
  }

  @Test
  void aMissingContainer() {
    assertFails("swift://no-such-one.lab/", "container", "no-such-one");
  }

  @Test
  void noRightToWrite() {
    proxy.set(call -> call.isWrite() ? Answer.page(403) : call.forward());
    assertFails(uri(""), "rights", "write ACL", "--read-only");
    swiftlet("doctor", uri(""), "--read-only").succeeded();
  }

  @Test
  void noLargeObjects() {
    proxy.set(call ->
        call.target.endsWith("/info")
            ? call.forward().withBody("{\"swift\": {}}")
            : call.forward());
    assertFails(uri(""), "middleware", "add slo");
  }

  @Test
  void theProbeIsDeletedAfterAFailure() {
    proxy.set(call ->
        call.method.equals("GET") && !call.key().isEmpty() && call.isStorage()
            ? Answer.page(403)
            : call.forward());
    assertFails(uri(""), "rights", "403");
  }
}
