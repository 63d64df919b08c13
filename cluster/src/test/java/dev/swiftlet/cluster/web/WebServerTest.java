package dev.swiftlet.cluster.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.swiftlet.cluster.ClusterStatus;
import dev.swiftlet.cluster.Workspace;
import dev.swiftlet.cluster.job.Job;
import dev.swiftlet.cluster.node.Distribution;
import dev.swiftlet.cluster.util.Json;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

class WebServerTest {
  private static final HttpClient HTTP = HttpClient.newHttpClient();

  @TempDir Path home;
  private WebServer server;

  @BeforeEach
  void start() throws IOException {
    server = WebServer.start(new Workspace(home, new Distribution(home, "0")), 0);
  }

  @AfterEach
  void stop() throws IOException {
    server.close();
  }

  private HttpResponse<String> send(String route, String body, String token) throws Exception {
    String[] parts = route.split(" /", 2);
    return HTTP.send(
        HttpRequest.newBuilder(URI.create(server.url() + parts[1]))
            .method(parts[0], HttpRequest.BodyPublishers.ofString(body))
            .header("Authorization", "Bearer " + token)
            .build(),
        HttpResponse.BodyHandlers.ofString());
  }

  private JsonNode description() throws Exception {
    String yaml = send("GET /openapi.yaml", "", "none").body();
    return Json.MAPPER.valueToTree(new Load(LoadSettings.builder().build()).loadFromString(yaml));
  }

  @Test
  void everyRouteNeedsTheToken() throws Exception {
    assertThat(server.url()).startsWith("http://127.0.0.1:");
    assertThat(server.routes()).isNotEmpty();
    for (String route : server.routes()) {
      String request = route.replaceAll("[{}]", "");
      assertThat(send(request, "", server.token() + "0").statusCode()).as(route).isEqualTo(401);
      assertThat(send(request, "", server.token()).statusCode()).as(route).isIn(200, 400, 404);
    }
  }

  @Test
  void theDescriptionHasExactlyTheRoutes() throws Exception {
    Set<String> described = new HashSet<>();
    for (Map.Entry<String, JsonNode> path : description().get("paths").properties()) {
      path.getValue().properties().stream()
          .filter(entry -> entry.getValue().has("responses"))
          .forEach(entry ->
              described.add(entry.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey()));
    }
    assertThat(described).isEqualTo(server.routes());
  }

  @Test
  void theDescriptionHasExactlyTheFields() throws Exception {
    JsonNode api = description();
    Map.of(
            "Cluster", ClusterStatus.class,
            "Node", ClusterStatus.NodeStatus.class,
            "Job", Job.class,
            "Operation", Operation.class,
            "Shape", Shape.class,
            "EtlRun", EtlRoutes.Summary.class)
        .forEach((name, type) ->
            assertThat(api.at("/components/schemas/" + name + "/properties").properties())
                .map(Map.Entry::getKey)
                .isEqualTo(
                    Stream.of(type.getRecordComponents()).map(field -> field.getName()).toList()));
    assertThat(api.findValuesAsText("$ref")).allMatch(ref -> api.at(ref.substring(1)).isObject());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          POST /api/clusters      | {"name": "a", "worker": 1}            | 400 | Unknown key 'worker'
          POST /api/clusters      | {"name": "a", "workers": 1.5}         | 400 | 'workers' has a wrong value
          POST /api/clusters      | {"name": "a", "workers": -1}          | 400 | 1 to 100 workers
          POST /api/clusters      | {"name": "a", "provider": "heat"}     | 400 | 'heat' section
          POST /api/clusters      | {"name": "../a"}                      | 400 | cannot name a cluster
          POST /api/clusters      | {}                                    | 400 | 'name' is missing
          POST /api/clusters      | name=a                                | 400 | not JSON
          PATCH /api/clusters/a   | {"workers": 1}                        | 404 | no cluster 'a'
          PUT /api/clusters       | {}                                    | 405 | GET or POST
          POST /api/jobs          | {"command": ["jar", "examples"]}      | 400 | either 'cluster' or 'transient'
          POST /api/jobs          | {"command": [null]}                   | 400 | list of strings
          GET /api/jobs/%2e%2e/log | ``                                   | 404 | no job
          """)
  void aBadRequestIsRefusedWithItsCause(String route, String body, int status, String cause)
      throws Exception {
    HttpResponse<String> answer = send(route, body, server.token());

    assertThat(answer.statusCode()).isEqualTo(status);
    assertThat(Json.MAPPER.readTree(answer.body()).get("error").asText()).contains(cause);
    assertThat(home).isEmptyDirectory();
  }
}
