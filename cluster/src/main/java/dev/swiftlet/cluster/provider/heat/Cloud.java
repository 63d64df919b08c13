package dev.swiftlet.cluster.provider.heat;

import dev.swiftlet.client.SwiftClient;
import dev.swiftlet.client.auth.Catalog;
import dev.swiftlet.client.http.HttpOptions;
import dev.swiftlet.client.http.Reply;
import dev.swiftlet.client.http.Request;
import dev.swiftlet.client.json.Json;
import dev.swiftlet.client.settings.OpenStackEnvironment;
import dev.swiftlet.client.settings.ServiceSettings;
import dev.swiftlet.cluster.util.Refusal;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's own login to an OpenStack cloud. It never leaves this machine. */
final class Cloud {
  private final SwiftClient client;
  private final Json token;

  private Cloud(SwiftClient client) throws IOException {
    this.client = client;
    token = client.session().token().details();
  }

  /** Logs in to a cloud of clouds.yaml, or with null as the {@code openstack} command would. */
  static Cloud logIn(@Nullable String name) throws IOException {
    OpenStackEnvironment environment = new OpenStackEnvironment(System.getenv());
    ServiceSettings settings =
        (name == null ? environment.defaultCloud() : environment.cloud(name))
            .orElseThrow(() ->
                Refusal.invalid(
                    name == null
                        ? "The heat provider needs a login. Set OS_CLOUD, or source an openrc file."
                        : "No clouds.yaml has the cloud '" + name + "'."));
    Cloud cloud = new Cloud(new SwiftClient(settings, HttpOptions.DEFAULTS));
    if (cloud.owner().project().isEmpty()) {
      throw Refusal.invalid(
          "The heat provider needs a Keystone v3 login to a project, which "
              + settings
              + " is not.");
    }
    return cloud;
  }

  /** Whose a cluster is. Another login would not find its stack, and take it for deleted. */
  record Owner(String user, String project) {}

  Owner owner() {
    return new Owner(token.get("user").get("id").text(), token.get("project").get("id").text());
  }

  ServiceSettings settings() {
    return client.settings();
  }

  /** Its name in clouds.yaml; empty if it came from variables. */
  Optional<String> name() throws IOException {
    return new OpenStackEnvironment(System.getenv())
        .cloud(settings().name())
        .map(ServiceSettings::name);
  }

  URI keystone() throws IOException {
    return client.session().keystoneUrl();
  }

  URI heat() throws IOException {
    return Catalog.endpoint(token.get("catalog"), "orchestration", settings());
  }

  /** Returns the answer's document. A status of {@code harmless} counts as an empty one. */
  Json call(URI service, Request request, String what, int harmless)
      throws IOException, InterruptedException {
    try {
      return client.send(
          service,
          request.header("Accept", "application/json"),
          reply -> {
            if (reply.status() == harmless) {
              return Json.of(null);
            } else if (reply.status() >= 300) {
              throw new IOException("Cannot " + what + ": " + reason(reply));
            }
            return request.method().equals("GET") ? reply.json() : Json.of(null);
          });
    } catch (InterruptedIOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException(e.getMessage());
      }
      throw e;
    }
  }

  private static String reason(Reply reply) throws IOException {
    boolean isJson = reply.header("Content-Type").orElse("").contains("json");
    String message = isJson ? reply.json().get("error").get("message").text() : "";
    return (message + " (status " + reply.status() + ")").strip();
  }
}
