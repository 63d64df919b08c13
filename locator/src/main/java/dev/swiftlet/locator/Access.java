package dev.swiftlet.locator;

import dev.swiftlet.client.http.Gateways;
import dev.swiftlet.client.http.HttpOptions;
import dev.swiftlet.client.http.ObjectHead;
import dev.swiftlet.client.http.Reply;
import dev.swiftlet.client.http.Request;
import dev.swiftlet.client.http.RetryLoop;
import dev.swiftlet.client.http.Transport;
import dev.swiftlet.client.settings.ServiceKey;
import dev.swiftlet.client.settings.ServiceSettings;
import dev.swiftlet.locator.rgw.Sighting;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Lets a gateway decide whether the caller may read an object, by a HEAD with the caller's token.
 */
final class Access {
  private static final HttpOptions BRIEF =
      new HttpOptions(
          Duration.ofSeconds(2),
          Duration.ofSeconds(8),
          Duration.ofSeconds(1),
          256,
          Optional.empty());

  private final Gateways gateways;
  private final RetryLoop retries = new RetryLoop(BRIEF);
  private final URI base;

  Access(List<URI> urls, String swiftPrefix) throws IOException {
    String endpoints = urls.stream().map(URI::toString).collect(Collectors.joining(","));
    ServiceSettings settings =
        new ServiceSettings(
            "the gateways",
            Map.of(ServiceKey.ENDPOINTS, endpoints),
            key -> "the JVM's trust store");
    gateways = new Gateways(settings, new Transport(settings, BRIEF));
    String path = ("/" + swiftPrefix + "/v1").replaceAll("/+", "/");
    base = ServiceSettings.parseUrl("A gateway's URL with --swift-prefix", urls.getFirst() + path);
  }

  /** What the caller is shown of the object, or else the gateway's refusal. */
  Sighting check(Optional<String> token, String account, String container, String object)
      throws IOException {
    String name = container + "/" + object;
    Request request = new Request("HEAD", account.isEmpty() ? name : account + "/" + name);
    token.ifPresent(secret -> request.header("X-Auth-Token", secret));
    return ObjectHead.send(request, this::send, Access::read);
  }

  private <T> T send(Request request, Reply.Handler<T> handler) throws IOException {
    return retries.run(
        request,
        () -> true,
        "Check the gateways in the topology file.",
        attempt -> gateways.exchange(base, request, handler));
  }

  /** The refusal names no object: it may be a segment, which RGW itself would not name. */
  private static Sighting read(Reply reply) throws IOException {
    if (reply.status() / 100 == 4) {
      throw new Refusal(
          reply.status(),
          "A gateway answered "
              + reply.status()
              + " for the object or one of its segments. Check its name and X-Auth-Token.");
    }
    reply.expect(200, 206);
    boolean dynamic = reply.header("X-Object-Manifest").isPresent();
    boolean large = dynamic || reply.header("X-Static-Large-Object").isPresent();
    return new Sighting(
        reply.header("X-Timestamp").orElseThrow(reply::notSwift).replaceFirst("\\..*", ""),
        ObjectHead.length(reply).orElseThrow(reply::notSwift),
        large ? Optional.empty() : reply.header("ETag").map(etag -> etag.replace("\"", "")));
  }
}
