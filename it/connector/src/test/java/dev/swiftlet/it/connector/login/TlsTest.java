package dev.swiftlet.it.connector.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.settings.BadSettingException;
import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.File;
import java.nio.file.Files;
import java.security.KeyStore;
import java.time.Duration;
import java.util.Base64;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TlsTest extends OnLab {
  private static final String STORE_PASSWORD = "changeit";

  @Test
  void aPrivateAuthorityIsTrustedOnlyWhenNamedAndOnlyForItsHost(
      @TempDir java.nio.file.Path directory) throws Exception {
    File keys = directory.resolve("server.p12").toFile();
    String keytool = System.getProperty("java.home") + "/bin/keytool";
    Command.run(
            new ProcessBuilder(
                keytool,
                "-genkeypair",
                "-keyalg",
                "EC",
                "-dname",
                "CN=lab",
                "-ext",
                "san=ip:127.0.0.1",
                "-keystore",
                keys.getPath(),
                "-storepass",
                STORE_PASSWORD),
            Duration.ofMinutes(1))
        .succeeded();
    KeyStore store = KeyStore.getInstance(keys, STORE_PASSWORD.toCharArray());
    java.nio.file.Path pem =
        Files.writeString(
            directory.resolve("ca.pem"),
            "\uFEFF# Saved on Windows\r\n-----BEGIN CERTIFICATE-----\r\n"
                + Base64.getMimeEncoder().encodeToString(store.getCertificate("mykey").getEncoded())
                + "\r\n-----END CERTIFICATE-----\r\n");
    KeyManagerFactory managers =
        KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
    managers.init(store, STORE_PASSWORD.toCharArray());
    SSLContext context = SSLContext.getInstance("TLS");
    context.init(managers.getKeyManagers(), null, null);

    try (FaultProxy front = new FaultProxy(Lab.port(), context.getServerSocketFactory())) {
      front.set(call -> {
        Answer answer = call.forward();
        answer.headers.computeIfPresent(
            "X-Storage-Url", (name, url) -> url.replace("http:", "https:"));
        return answer;
      });
      String url = ".auth.url=" + Lab.authUrl(front.port()).replace("http:", "https:");
      write(client(url, ".cacert=" + pem), "f", LARGE);
      assertThat(read(client(url, ".insecure=true"), "f")).isEqualTo(LARGE);
      assertThatThrownBy(() -> read(client(url), "f"))
          .isInstanceOf(SSLException.class)
          .hasMessageContaining(".cacert");
      assertThatThrownBy(
              () -> read(client(url.replace("127.0.0.1", "localhost"), ".cacert=" + pem), "f"))
          .isInstanceOf(SSLException.class);
      assertThatThrownBy(() -> read(client(url, ".cacert=" + keys), "f"))
          .isInstanceOf(BadSettingException.class)
          .hasMessageContaining("PEM");
    }
  }
}
