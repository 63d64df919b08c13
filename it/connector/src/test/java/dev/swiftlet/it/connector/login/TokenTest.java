package dev.swiftlet.it.connector.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.Call;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.io.StringWriter;
import java.net.URI;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.alias.CredentialProvider;
import org.apache.hadoop.security.alias.CredentialProviderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TokenTest extends OnLab {
  private static final String LOGIN = "GET /auth/v1.0";

  @Test
  void allThreadsAndContainersShareOneLoginWhichWaitsOutA429() throws Exception {
    FileSystem second =
        FileSystem.get(
            URI.create(fs.getUri().toString().replace(container, Lab.newContainer())),
            fs.getConf());
    wire.inject(
        1,
        call -> call.toString().equals(LOGIN),
        call -> Answer.page(429).with("Retry-After", "1"));
    List<String> sent =
        wire.during(() ->
            Parallel.forEach(
                IntStream.range(0, 16).boxed().toList(),
                16,
                i -> write(i % 2 == 0 ? fs : second, "f" + i, SMALL)));
    assertThat(Collections.frequency(sent, LOGIN)).isEqualTo(2);
  }

  /** The real server refuses a token that the proxy has spoilt. */
  @Test
  void aRevokedTokenIsReplacedAndTheUploadRepeated() throws Exception {
    wire.inject(1, call -> call.key().endsWith("seg.0001"), TokenTest::revoked);
    assertThat(Collections.frequency(wire.during(() -> write(fs, "f", LARGE)), LOGIN)).isEqualTo(2);
    assertThat(read(fs, "f")).isEqualTo(LARGE);
  }

  @Test
  void aTokenThatStaysRefusedIsReplayedOnce() throws Exception {
    wire.set(call -> call.isStorage() ? revoked(call) : call.forward());
    assertThat(
            wire.during(() ->
                assertThatThrownBy(() -> read(fs, "f"))
                    .isInstanceOf(java.nio.file.AccessDeniedException.class)))
        .startsWith(LOGIN, "GET f", LOGIN, "GET f")
        .hasSize(4);
  }

  @Test
  void aTokenIsRenewedBeforeItExpires() throws Exception {
    wire.set(call -> call.forward().with("X-Auth-Token-Expires", "1"));
    write(fs, "f.txt", SMALL);
    Thread.sleep(1000);
    assertThat(wire.during(() -> read(fs, "f.txt"))).containsExactly(LOGIN, "GET f.txt");
  }

  @Test
  void aReadyMadeTokenThatExpiresInMidReadIsAnError() throws IOException {
    putObject("f", bytes(1, 2 << 20));
    FileSystem client =
        client(".password=", ".token.secret=" + Lab.token(), ".storage.url=" + storageUrl());
    try (FSDataInputStream in = client.open(at("f"))) {
      wire.set(call -> Answer.page(401));
      assertThatThrownBy(in::readAllBytes)
          .isInstanceOf(java.nio.file.AccessDeniedException.class)
          .hasMessageContaining(".token.secret");
    }
  }

  @Test
  void aPublicContainerIsReadAnonymously() throws IOException {
    assumeTrue(
        !Lab.isRgw(),
        "The lab's RGW has no account in its URLs, and so cannot tell whose container is meant");
    Lab.send("POST", container, new byte[0], "X-Container-Read", ".r:*,.rlistings");
    write(fs, "d/f", LARGE);
    FileSystem anonymous =
        client(".auth.url=", ".username=", ".password=", ".storage.url=" + storageUrl());
    assertThat(files(anonymous, "d")).containsExactly("d/f");
    assertThat(read(anonymous, "d/f")).isEqualTo(LARGE);
    assertThatThrownBy(() -> write(anonymous, "g", SMALL))
        .isInstanceOf(java.nio.file.AccessDeniedException.class);
  }

  @Test
  void thePasswordMayComeFromACredentialProvider(@TempDir java.nio.file.Path directory)
      throws IOException {
    Configuration conf = new Configuration();
    Lab.settings("vault", Lab.port()).forEach(conf::set);
    conf.unset("fs.swift.service.vault.password");
    conf.set(
        CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH,
        "localjceks://file" + directory + "/swift.jceks");
    CredentialProvider provider = CredentialProviderFactory.getProviders(conf).get(0);
    provider.createCredentialEntry("fs.swift.service.vault.password", Lab.PASSWORD.toCharArray());
    provider.flush();
    putObject("f", SMALL);
    assertThat(read(FileSystem.get(URI.create("rgw://" + container + ".vault/"), conf), "f"))
        .isEqualTo(SMALL);
  }

  @Test
  void aRedirectDoesNotTakeTheTokenElsewhere() throws Exception {
    FaultProxy elsewhere = newProxy();
    wire.set(call ->
        call.isStorage()
            ? Answer.page(307)
                .with("Location", "http://127.0.0.1:" + elsewhere.port() + call.target)
            : call.forward());
    assertThat(
            elsewhere.during(() ->
                assertThatThrownBy(() -> read(fs, "f"))
                    .hasMessageContaining("Redirects are not followed")))
        .isEmpty();
  }

  @Test
  void secretsStayOutOfErrorsLogsAndAJobsHistory() throws IOException {
    StringWriter log = new StringWriter();
    org.apache.log4j.Logger ours = org.apache.log4j.Logger.getLogger("dev.swiftlet");
    ours.addAppender(new org.apache.log4j.WriterAppender(new org.apache.log4j.SimpleLayout(), log));
    ours.setLevel(org.apache.log4j.Level.ALL);
    AtomicReference<String> token = new AtomicReference<>();
    wire.inject(
        1,
        Call::isStorage,
        call -> {
          token.set(call.header("X-Auth-Token"));
          return Answer.page(400).withBody("Bad request with " + token.get());
        });
    Throwable failure = catchThrowable(() -> read(fs, "f"));
    ours.setLevel(null);
    ours.removeAllAppenders();
    assertThat(failure.getMessage() + log)
        .contains("Bad request", "/auth/v1.0")
        .doesNotContain(token.get(), Lab.PASSWORD);
    assertThat(fs.getConf().get("mapreduce.job.redacted-properties"))
        .matches("fs\\.swift\\.service\\.s\\d+\\.password");
  }

  @Test
  void loginAndDataGoThroughTheJvmsHttpProxy() throws Exception {
    Properties before = (Properties) System.getProperties().clone();
    System.getProperties()
        .putAll(
            Map.of(
                "http.proxyHost",
                "127.0.0.1",
                "http.proxyPort",
                "" + wire.port(),
                "http.nonProxyHosts",
                ""));
    try {
      assertThat(wire.during(() -> write(bystander(), "f", SMALL))).contains(LOGIN, "PUT f");
    } finally {
      System.setProperties(before);
    }
  }

  private String storageUrl() {
    return Lab.storageUrl().replace(":" + Lab.port(), ":" + wire.port());
  }

  private static Answer revoked(Call call) throws IOException {
    call.headers.put("X-Auth-Token", "AUTH_tkrevoked");
    return call.forward();
  }
}
