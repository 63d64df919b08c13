package dev.swiftlet.it.connector.login;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.ListQuery;
import dev.swiftlet.client.Listed;
import dev.swiftlet.client.http.Body;
import dev.swiftlet.client.http.Request;
import dev.swiftlet.client.json.Json;
import dev.swiftlet.hadoop.fs.SwiftFileSystem;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.net.URI;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileSystem;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A user of one domain, with a project in another. */
class KeystoneTest extends OnLab {
  private static final String PASSWORD = "pä\\\\ss <&>";
  private static final String SUFFIX = UUID.randomUUID().toString().substring(0, 8);
  private static final String[] BY_PASSWORD = {
    ".username=worker",
    ".password=" + PASSWORD.replace("\\\\", "\\"),
    ".user.domain.name=people" + SUFFIX,
    ".tenant=etl",
    ".project.domain.name=teams" + SUFFIX
  };
  private static Identity admin;
  private static Identity worker;
  private static String projectId;
  private static String peopleId;
  private static String memberRole;

  @BeforeAll
  static void enrol() throws Exception {
    admin = Identity.admin();
    peopleId = id(admin.create("domains", "'name': 'people" + SUFFIX + "'"));
    String teams = id(admin.create("domains", "'name': 'teams" + SUFFIX + "'"));
    projectId = id(admin.create("projects", "'name': 'etl', 'domain_id': '" + teams + "'"));
    memberRole = id(admin.call("GET", "roles?name=member", "").get("roles").items().get(0));
    worker = newUser("worker", projectId);
  }

  private static Identity newUser(String name, String project) throws Exception {
    String user =
        id(
            admin.create(
                "users",
                "'name': '%s', 'password': '%s', 'domain_id': '%s'"
                    .formatted(name, PASSWORD, peopleId)));
    admin.call("PUT", "projects/" + project + "/users/" + user + "/roles/" + memberRole, "");
    return new Identity("'id': '" + user + "'", PASSWORD, "'id': '" + project + "'");
  }

  private static String id(Json resource) {
    return resource.get("id").text();
  }

  private FileSystem login(String[] base, String... more) throws IOException {
    return client(
        Stream.of(
                new String[] {".username=", ".password=", ".auth.url=" + Lab.keystoneUrl()},
                base,
                more)
            .flatMap(Stream::of)
            .toArray(String[]::new));
  }

  private FileSystem login(String... settings) throws IOException {
    return login(settings, new String[0]);
  }

  private static void checkWorks(FileSystem client) throws IOException {
    client.mkdirs(at("d"));
    write(client, "d/f", LARGE);
    assertThat(client.rename(at("d/f"), at("d/g"))).isTrue();
    assertThat(files(client, "")).containsExactly("d/g");
    assertThat(read(client, "d/g")).isEqualTo(LARGE);
    assertThat(client.delete(at("d"), true)).isTrue();
  }

  @Test
  void passwordWithTwoDomains() throws IOException {
    checkWorks(login(BY_PASSWORD));
  }

  @ParameterizedTest
  @ValueSource(strings = {".domain.name=Default", ".domain.id=default"})
  void aDomainByNameOrId(String domain) throws IOException {
    assertThat(
            login(".username=admin", ".password=secret", ".tenant=admin", domain).mkdirs(at("d")))
        .isTrue();
  }

  @Test
  void applicationCredentialWithAProjectStillSet() throws Exception {
    Json credential =
        worker.create("users/" + worker.userId + "/application_credentials", "'name': 'nightly'");
    String secret = ".application.credential.secret=" + credential.get("secret").text();
    checkWorks(login(".application.credential.id=" + id(credential), secret, ".tenant=other"));
    assertThat(
            login(".application.credential.name=nightly", ".user.id=" + worker.userId, secret)
                .exists(at("")))
        .isTrue();
    assertThatThrownBy(() -> read(login(".application.credential.id=unknown", secret), "f"))
        .isInstanceOf(java.nio.file.AccessDeniedException.class)
        .hasMessageContaining(".application.credential.id");
  }

  @Test
  void saharasWholeTokenUrlAndATokenAsItsApiKey() throws IOException {
    String url = ".auth.url=" + Lab.keystoneUrl() + "/auth/tokens";
    checkWorks(
        login(
            url,
            ".apikey=" + worker.token(),
            ".tenant=etl",
            ".domain.name=teams" + SUFFIX,
            ".auth.endpoint.prefix=/endpoints/AUTH_"));
  }

  @Test
  void stocatorsIdsInPlaceOfNames() throws IOException {
    checkWorks(
        login(
            BY_PASSWORD,
            ".auth.method=keystoneV3",
            ".username=" + worker.userId,
            ".tenant=" + projectId));
  }

  @Test
  void aVersionTwoUrlOfAKeystoneThatHasDroppedIt() throws IOException {
    checkWorks(login(BY_PASSWORD, ".auth.url=" + Lab.keystoneUrl().replace("/v3", "/v2.0/tokens")));
  }

  @Test
  void readyMadeToken() throws IOException {
    checkWorks(login(".token.secret=" + worker.token()));
  }

  @Test
  void trust() throws Exception {
    String trust =
        id(
            worker.create(
                "OS-TRUST/trusts",
                "'trustor_user_id': '%s', 'trustee_user_id': '%s', 'project_id': '%s', 'impersonation': true, 'roles': [{'id': '%s'}]"
                    .formatted(worker.userId, admin.userId, projectId, memberRole)));
    FileSystem trustee = login(".username=admin", ".password=secret", ".trust.id=" + trust);
    trustee.mkdirs(at("made"));
    assertThat(login(BY_PASSWORD).exists(at("made"))).isTrue();
  }

  @Test
  void aGuestOfOneContainerNeedsNoAccountRights() throws Exception {
    String ownProject =
        id(admin.create("projects", "'name': 'guests', 'domain_id': '" + peopleId + "'"));
    String grant = ownProject + ":" + newUser("guest", ownProject).userId;
    SwiftFileSystem owner = (SwiftFileSystem) login(BY_PASSWORD);
    owner
        .store()
        .container()
        .client()
        .send(
            new Request("PUT", container)
                .header("X-Container-Read", grant)
                .header("X-Container-Write", grant)
                .body(Body.EMPTY),
            reply -> reply.expect(201));
    checkWorks(
        login(
            BY_PASSWORD,
            ".username=guest",
            ".project.id=" + ownProject,
            ".container.tenant=" + projectId));
    assertThat(
            owner.store().container().list(ListQuery.under("")).toList().stream().map(Listed::name))
        .isEmpty();
  }

  @Test
  void theRegionAndInterfaceChooseTheEndpoint() throws Exception {
    String region = id(admin.create("regions", "'id': 'zone" + SUFFIX + "'"));
    Json service =
        admin.call("GET", "services?type=object-store", "").get("services").items().get(0);
    try (FaultProxy inside = new FaultProxy(URI.create(Lab.keystoneUrl()).getPort() + 1)) {
      String endpoint =
          id(
              admin.create(
                  "endpoints",
                  "'service_id': '%s', 'region_id': '%s', 'interface': 'admin', 'url': 'http://127.0.0.1:%d/v1/AUTH_$(project_id)s'"
                      .formatted(id(service), region, inside.port())));
      try {
        assertThat(
                inside.during(() ->
                    login(BY_PASSWORD, ".region=" + region, ".interface=adminURL").mkdirs(at("d"))))
            .contains("PUT d/");
        assertThatThrownBy(() -> read(login(BY_PASSWORD, ".region=" + region), "f"))
            .hasMessageContaining(".interface");
      } finally {
        admin.call("DELETE", "endpoints/" + endpoint, "");
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    ".password=wrong, .password",
    ".user.domain.name=Default, .user.domain.name",
    ".tenant=other, .tenant",
    ".tenant=, not scoped to a project",
    ".region=C7, RegionOne"
  })
  void aWrongSettingIsNamed(String setting, String named) {
    assertThatThrownBy(() -> read(login(BY_PASSWORD, setting), "f"))
        .isInstanceOf(IOException.class)
        .hasMessageContaining(named);
  }
}
