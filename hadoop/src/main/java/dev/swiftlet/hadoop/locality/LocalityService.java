package dev.swiftlet.hadoop.locality;

import dev.swiftlet.client.SwiftClient;
import dev.swiftlet.client.http.Reply;
import dev.swiftlet.client.http.Request;
import dev.swiftlet.client.json.Json;
import dev.swiftlet.client.settings.BadSettingException;
import dev.swiftlet.client.settings.ServiceKey;
import dev.swiftlet.client.task.Task;
import dev.swiftlet.hadoop.store.Part;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Speaks Swift's {@code list_endpoints}, and the locator's superset of it. Answers are only hints,
 * so a service that fails is given little time, and is then left alone for a while.
 */
final class LocalityService {
  private static final Logger LOG = LoggerFactory.getLogger(LocalityService.class);
  private static final Pattern ACCOUNT = Pattern.compile("/v1(?:\\.0)?/([^/]+)$");
  private static final Pattern SERVER =
      Pattern.compile("^\\w+://\\[?([^/\\]]+?)]?(?::(\\d{1,5}))?(?:/|$)");
  private static final Duration PATIENCE = Duration.ofSeconds(10);
  private static final int MOST_REPEATS = 3;
  private static final long REST = TimeUnit.SECONDS.toNanos(60);

  /** By service, when it last failed. Shared, since a job makes many file systems. */
  private static final Map<String, Long> FAILED_AT = new ConcurrentHashMap<>();

  private final SwiftClient client;
  private final Optional<URI> locator;
  private final String identity;
  private volatile boolean knowsOnlyObjects;

  LocalityService(SwiftClient client) throws BadSettingException {
    this.client = client;
    locator =
        client.settings().has(ServiceKey.LOCATOR_URL)
            ? Optional.of(client.settings().url(ServiceKey.LOCATOR_URL))
            : Optional.empty();
    identity = client.settings() + locator.map(url -> " at " + url).orElse("");
    knowsOnlyObjects = locator.isEmpty();
  }

  /** Whether asking about an SLO may give the places of its data, and not of its manifest. */
  boolean mayFollowManifests() {
    return !knowsOnlyObjects;
  }

  boolean isDown() {
    Long failedAt = FAILED_AT.get(identity);
    return failedAt != null && System.nanoTime() - failedAt < REST;
  }

  /** The extents of a part that touch a range of the file. None if they cannot be had. */
  List<Extent> locate(Part part, long from, long to) throws InterruptedIOException {
    List<Extent> extents = new ArrayList<>();
    long end = Math.min(to, part.end());
    // A long answer comes in pages.
    for (long next = Math.max(from, part.offset); next < end; ) {
      List<Extent> page = ask(part, next, end);
      if (page.isEmpty() || page.get(page.size() - 1).end <= next) {
        break;
      }
      extents.addAll(page);
      next = page.get(page.size() - 1).end;
    }
    return extents;
  }

  private List<Extent> ask(Part part, long from, long to) throws InterruptedIOException {
    if (isDown()) {
      return List.of();
    }
    try {
      return Task.start(() -> send(part, from, to))
          .get(PATIENCE)
          .orElseThrow(() -> new IOException("No answer in " + PATIENCE.toSeconds() + " s"));
    } catch (InterruptedIOException e) {
      throw e;
    } catch (IOException e) {
      if (FAILED_AT.put(identity, System.nanoTime()) == null) {
        LOG.warn(
            "Going on without locality for {}: {}. Swift needs list_endpoints in its proxy's"
                + " pipeline, and RGW needs swiftlet locator at {}.",
            identity,
            String.valueOf(e.getMessage()).replaceFirst("\\.$", ""),
            client.settings().label(ServiceKey.LOCATOR_URL));
      }
      return List.of();
    }
  }

  private List<Extent> send(Part part, long from, long to) throws IOException {
    // RGW's URLs have no account by default.
    Matcher account = ACCOUNT.matcher(client.session().storageUrl().getPath());
    String path =
        (account.find() ? account.group(1) : "-") + "/" + part.container.describe(part.key);
    AtomicInteger repeats = new AtomicInteger();
    Request request =
        new Request("GET", "endpoints/v2/" + path)
            .query("offset", Long.toString(from - part.offset))
            .query("length", Long.toString(to - from))
            .beforeRepeat(() -> {
              if (repeats.incrementAndGet() > MOST_REPEATS) {
                throw new IOException("It cannot be reached, or keeps failing");
              }
            });
    return locator.isPresent()
        ? client.send(locator.get(), request, reply -> read(reply, part))
        : client.sendToRoot(request, reply -> read(reply, part));
  }

  private List<Extent> read(Reply reply, Part part) throws IOException {
    if (reply.header("X-Locator").isPresent()
        && reply.status() / 100 == 4
        && reply.status() != 401) {
      // About this object alone, which may have been deleted since it was listed.
      return List.of();
    }
    Json answer = reply.status() == 200 ? reply.json() : Json.of(null);
    if (!answer.get("endpoints").isList()) {
      throw new IOException("Asked for endpoints, it answered with status " + reply.status());
    }
    if (!answer.get("stripes").isList()) {
      knowsOnlyObjects = true;
      List<Host> hosts = new ArrayList<>();
      answer.get("endpoints").items().forEach(url -> server(url).ifPresent(hosts::add));
      return List.of(new Extent(part.offset, part.end(), hosts, List.of()));
    }
    List<Extent> extents = new ArrayList<>();
    if (answer.get("length").number(-1) == part.length) {
      answer.get("stripes").items().forEach(stripe -> extents.add(extent(stripe, part.offset)));
    }
    return List.copyOf(extents);
  }

  private static Extent extent(Json stripe, long base) {
    List<Host> hosts = new ArrayList<>();
    for (Json osd : stripe.get("osds").items()) {
      hosts.add(
          new Host(
              osd.get("address").text(),
              (int) osd.get("port").number(0),
              osd.get("host").text(),
              osd.get("rack").text()));
    }
    List<String> gateways = new ArrayList<>();
    for (Json url : stripe.get("gateways").items()) {
      server(url).ifPresent(gateway -> gateways.add(gateway.address));
    }
    long offset = base + stripe.get("offset").number(0);
    return new Extent(offset, offset + stripe.get("length").number(0), hosts, gateways);
  }

  /** Not {@link URI}: Swift writes IPv6 addresses without brackets. */
  private static Optional<Host> server(Json url) {
    Matcher server = SERVER.matcher(url.text());
    if (!server.find()) {
      return Optional.empty();
    }
    int port = server.group(2) == null ? 0 : Integer.parseInt(server.group(2));
    return Optional.of(new Host(server.group(1), port, "", ""));
  }
}
