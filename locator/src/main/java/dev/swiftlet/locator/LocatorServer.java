package dev.swiftlet.locator;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.swiftlet.client.json.Json;
import dev.swiftlet.locator.rados.Osd;
import dev.swiftlet.locator.rados.OsdMaps;
import dev.swiftlet.locator.rados.Rados;
import dev.swiftlet.locator.rgw.RgwStore;
import dev.swiftlet.locator.rgw.UnknownFormatException;
import dev.swiftlet.locator.topology.Topology;
import dev.swiftlet.locator.topology.TopologyFile;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The locator's HTTP service. */
public final class LocatorServer implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(LocatorServer.class);
  private static final int THREADS = 64;
  private static final int BACKLOG = 1024;

  static {
    // Without the first, each answer's body waits 40 ms for its headers to be acknowledged.
    System.setProperty("sun.net.httpserver.nodelay", "true");
    System.setProperty("sun.net.httpserver.maxReqTime", "30");
    System.setProperty("sun.net.httpserver.maxRspTime", "60");
  }

  private final Rados rados;
  private final OsdMaps maps;
  private final Locator locator;
  private final Answers answers;
  private final HttpServer http;
  private final ExecutorService handlers = Executors.newFixedThreadPool(THREADS);

  private LocatorServer(LocatorOptions options, Topology topology, Rados rados) throws IOException {
    this.rados = rados;
    maps = new OsdMaps(rados);
    locator =
        new Locator(
            new Access(topology.gateways(), options.swiftPrefix()),
            new RgwStore(rados, options.zone()));
    answers = new Answers(topology);
    warnOfUnlisted(topology);
    http = listen(options.bind(), options.port());
  }

  public static LocatorServer start(LocatorOptions options) throws IOException {
    Topology topology = TopologyFile.read(options.topology());
    Rados rados = Rados.connect(options.cephConf(), options.cephUser());
    try {
      LocatorServer server = new LocatorServer(options, topology, rados);
      server.http.createContext("/", server::handle);
      server.http.setExecutor(server.handlers);
      server.http.start();
      return server;
    } catch (IOException | RuntimeException e) {
      rados.close();
      throw e;
    }
  }

  private static HttpServer listen(String address, int port) throws IOException {
    try {
      return HttpServer.create(new InetSocketAddress(address, port), BACKLOG);
    } catch (IOException | IllegalArgumentException e) {
      throw new IOException(
          "Cannot listen on %s port %d: %s. Change --bind or --port."
              .formatted(address, port, e.getMessage()),
          e);
    }
  }

  private void warnOfUnlisted(Topology topology) throws IOException {
    List<String> unlisted =
        maps.current().osds().stream()
            .filter(osd -> topology.find(osd.host(), osd.address()).isEmpty())
            .map(Osd::host)
            .distinct()
            .toList();
    if (!unlisted.isEmpty()) {
      LOG.warn("These hosts have OSDs, but no line in the topology file: {}", unlisted);
    }
  }

  public String url() {
    String host = http.getAddress().getHostString();
    return "http://%s:%d"
        .formatted(host.contains(":") ? "[" + host + "]" : host, http.getAddress().getPort());
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      int status = 200;
      Object document;
      try {
        document = answer(exchange);
      } catch (Refusal refusal) {
        status = refusal.status;
        document = error(refusal.getMessage());
      } catch (UnknownFormatException e) {
        status = 422;
        document = error(e.getMessage());
      } catch (IOException | RuntimeException e) {
        LOG.warn("Cannot answer {}: {}", exchange.getRequestURI().getRawPath(), e.toString());
        status = 503;
        document = error("Ceph or its gateways did not answer. See the locator's log.");
      }
      byte[] body = Json.write(document);
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      // Tells a 404 about one object from that of a server which is no locator.
      exchange.getResponseHeaders().set("X-Locator", "swiftlet");
      boolean bodiless = exchange.getRequestMethod().equals("HEAD");
      exchange.sendResponseHeaders(status, bodiless ? -1 : body.length);
      if (!bodiless) {
        exchange.getResponseBody().write(body);
      }
    }
  }

  private Object answer(HttpExchange exchange) throws IOException {
    if (!exchange.getRequestMethod().equals("GET")) {
      exchange.getResponseHeaders().set("Allow", "GET");
      throw new Refusal(405, "Only GET is served.");
    }
    Question question = Question.parse(exchange.getRequestURI());
    Optional<String> token =
        Optional.ofNullable(exchange.getRequestHeaders().getFirst("X-Auth-Token"));
    return answers.of(question, locator.locate(question, token), maps.current());
  }

  private static Object error(@Nullable String message) {
    return Map.of("error", String.valueOf(message));
  }

  /** Waits for the requests in hand, since librados must not be shut down under them. */
  @Override
  public void close() {
    http.stop(0);
    handlers.shutdown();
    try {
      if (handlers.awaitTermination(1, TimeUnit.MINUTES)) {
        rados.close();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
