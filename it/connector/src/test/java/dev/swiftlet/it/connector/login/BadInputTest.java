package dev.swiftlet.it.connector.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.swiftlet.client.http.QuotaExceededException;
import dev.swiftlet.client.settings.BadSettingException;
import dev.swiftlet.client.task.Io;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.PathIOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(30)
class BadInputTest extends OnLab {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ".password=wrong | AccessDeniedException | .password",
        ".username= | BadSettingException | .username",
        ".auth.url= | BadSettingException | .auth.url",
        ".auth.url=127.0.0.1/auth | BadSettingException | https://host",
        ".auth.url=http://me:hunter2@127.0.0.1/auth | BadSettingException | no user or password",
        ".auth.method=kerberos | BadSettingException | .auth.method",
        ".endpoints=ftp://127.0.0.1 | BadSettingException | .endpoints",
        "fs.swift.blocksize=big | BadSettingException | fs.swift.blocksize",
        "fs.swift.parallelism=0 | BadSettingException | from 1 to",
        "fs.swift.socket.timeout=soon | BadSettingException | fs.swift.socket.timeout",
        "fs.swift.checksums=maybe | BadSettingException | true or false"
      })
  void aBadSettingIsNamed(String setting, String type, String named) {
    Throwable failure = catchThrowable(() -> client(setting).listStatus(at("")));
    assertThat(failure.getClass().getSimpleName()).isEqualTo(type);
    assertThat(failure.getMessage()).contains(named).doesNotContain("hunter2", Lab.PASSWORD);
  }

  @Test
  void anUnreachableServerNamesItsKey() throws IOException {
    // Bound but not listening, so that no other test's server can take the port.
    try (Socket deaf = new Socket()) {
      deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      assertThatThrownBy(() -> client(deaf.getLocalPort()).listStatus(at("")))
          .isInstanceOf(ConnectException.class)
          .hasMessageContaining(".auth.url");
    }
  }

  @Test
  void aWebPageAsTheAuthUrlIsNoLogin() {
    wire.set(call -> Answer.page(200));
    assertThatThrownBy(() -> fs.listStatus(at("")))
        .isInstanceOf(BadSettingException.class)
        .hasMessageContaining(".auth.url");
  }

  @Test
  void aContainerNameThatRgwRefusesIsBlamed() {
    assumeTrue(Lab.isRgw(), "Swift takes names of any length");
    container = "ab";
    assertThatThrownBy(() -> client().getFileStatus(at("f.txt")))
        .hasMessageContaining("3 characters or more");
  }

  @Test
  void aMissingContainerIsNamedUntilMkdirsMakesIt() throws IOException {
    container += "_typo.x";
    FileSystem client = client();
    for (Io.Action operation :
        List.<Io.Action>of(
            () -> client.listStatus(at("")),
            () -> read(client, "f.txt"),
            () -> write(client, "f", SMALL),
            () -> client.getFileStatus(at("d")))) {
      assertThatThrownBy(operation::run)
          .isInstanceOf(FileNotFoundException.class)
          .hasMessageContaining("no container \"" + container);
    }
    client.mkdirs(at("d"));
    write(client, "d/f", LARGE);
    assertThat(read(client, "d/f")).isEqualTo(LARGE);
    assertThat(client.getCanonicalServiceName()).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "swift:///x, CONTAINER.SERVICE",
    "swift://c.unknown/x, fs.swift.service.unknown.auth.url",
    "swift://c.lab:8080/x, CONTAINER.SERVICE",
    "swift://u:p@c.lab/, credentials"
  })
  void aBadUriSaysWhatToWrite(String uri, String advice) {
    assertThatThrownBy(() -> FileSystem.newInstance(URI.create(uri), fs.getConf()))
        .isInstanceOf(BadSettingException.class)
        .hasMessageContaining(advice);
  }

  @Test
  void aNameThatIsTooLongIsRefusedBeforeAnyData() throws IOException {
    write(fs, "d/" + "x".repeat(1000), SMALL);
    assertThatThrownBy(() -> fs.create(at("é".repeat(600))))
        .isInstanceOf(PathIOException.class)
        .hasMessageContaining("too long");
    assertThatThrownBy(() -> fs.rename(at("d"), at("d".repeat(100))))
        .hasMessageContaining("too long");
    assertThat(files(fs, "")).containsExactly("d/" + "x".repeat(1000));
  }

  @Test
  void aFullQuotaFailsTheWriteAndStillLetsFilesBeDeleted() throws IOException {
    write(fs, "d/f", SMALL);
    Lab.send("POST", container, new byte[0], "X-Container-Meta-Quota-Count", "1");
    assertThatThrownBy(() -> write(fs, "d/g", LARGE))
        .isInstanceOf(QuotaExceededException.class)
        .hasMessageContaining("quota");
    assertThat(uploads()).isEmpty();
    assertThat(fs.delete(at("d/f"), false)).isTrue();
  }
}
