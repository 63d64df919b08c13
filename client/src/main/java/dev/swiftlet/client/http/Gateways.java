package dev.swiftlet.client.http;

import dev.swiftlet.client.settings.BadSettingException;
import dev.swiftlet.client.settings.ServiceKey;
import dev.swiftlet.client.settings.ServiceSettings;
import dev.swiftlet.client.task.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.apache.hc.core5.http.HttpHost;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Spreads requests over a service's gateways by load, leaving out those that fail or are slow. */
public final class Gateways {
  private static final Logger LOG = LoggerFactory.getLogger(Gateways.class);
  private static final long RESOLVE_EVERY = TimeUnit.SECONDS.toNanos(60);

  private final Transport transport;
  private final List<URI> configured = new ArrayList<>();
  private Map<HttpHost, Gateway> known = Map.of();
  private String resolvedFor = "";
  private long resolvedAt;
  private long picks;

  public Gateways(ServiceSettings settings, Transport transport) throws BadSettingException {
    this.transport = transport;
    for (String endpoint : settings.get(ServiceKey.ENDPOINTS).orElse("").split("[,;\\s]+", -1)) {
      if (!endpoint.isEmpty()) {
        configured.add(
            ServiceSettings.parseUrl("Each of " + settings.label(ServiceKey.ENDPOINTS), endpoint));
      }
    }
  }

  public List<URI> configured() {
    return List.copyOf(configured);
  }

  /** Whether this URL's server is one of the configured endpoints. */
  public boolean includes(URI url) {
    return configured.stream()
        .anyMatch(endpoint -> endpoint.getRawAuthority().equalsIgnoreCase(url.getRawAuthority()));
  }

  /** The hosts of the configured endpoints. */
  public List<String> hosts() {
    return configured.stream()
        .map(URI::getHost)
        .filter(Objects::nonNull)
        .collect(Collectors.toList());
  }

  /** Whether requests for the account at {@code base} have more than one way to go. */
  public boolean offerChoice(URI base) throws IOException {
    resolve(base);
    synchronized (this) {
      return known.size() > 1;
    }
  }

  /** False when every gateway has failed, and none ever answered. */
  public synchronized boolean mayAnswer(URI base) {
    return transport.hasAnswered(base) || !known.values().stream().allMatch(Gateway::isResting);
  }

  /** Makes one attempt through the best gateway for the account at {@code base}. */
  public <T> T exchange(URI base, Request request, Reply.Handler<T> handler) throws IOException {
    resolve(base);
    Gateway gateway;
    int sharers;
    synchronized (this) {
      gateway = pick(request.nearHosts());
      sharers = ++gateway.active;
    }
    long start = System.nanoTime();
    try {
      return transport.exchange(
          gateway.host,
          base,
          request,
          reply -> {
            T result = handler.handle(reply);
            request.timedBytes(reply).ifPresent(bytes -> finished(gateway, start, bytes, sharers));
            return result;
          });
    } catch (TransientException fault) {
      if (fault.blamesGateway() && !Thread.currentThread().isInterrupted()) {
        leaveOut(gateway, String.valueOf(fault.getMessage()));
      }
      throw fault;
    } finally {
      synchronized (this) {
        gateway.active--;
      }
    }
  }

  /** When all are resting, they take turns as if none were. */
  private Gateway pick(Collection<String> near) {
    if (known.size() == 1) {
      return known.values().iterator().next();
    }
    long now = System.nanoTime();
    for (Gateway gateway : known.values()) {
      if (gateway.claimProbe(now)) {
        Threads.execute(() -> probe(gateway));
      }
    }
    Gateway best =
        Collections.min(
            known.values(),
            Comparator.comparing(Gateway::isResting)
                .thenComparingInt(gateway -> gateway.isResting() ? 0 : gateway.distance(near))
                .thenComparingInt(gateway -> gateway.active)
                .thenComparingLong(gateway -> gateway.lastPicked));
    best.lastPicked = ++picks;
    return best;
  }

  /** Tries a rested gateway with a request that nobody waits for. Any prompt answer will do. */
  private void probe(Gateway gateway) {
    boolean well = false;
    try {
      long start = System.nanoTime();
      transport.exchange(
          gateway.host,
          URI.create(gateway.host.toURI()),
          new Request("HEAD", "info"),
          Reply::status);
      well = !isOutrun(gateway, new GatewayPace.Sample(start, 0, 1));
    } catch (IOException e) {
      LOG.debug("The gateway {} is still down", gateway.host, e);
    } finally {
      synchronized (this) {
        gateway.probed(well, System.nanoTime());
      }
    }
  }

  private synchronized void finished(Gateway gateway, long start, long bytes, int sharers) {
    if (known.size() > 1 && !gateway.isResting()) {
      GatewayPace.Sample sample =
          new GatewayPace.Sample(start, bytes, Math.max(sharers, gateway.active));
      if (gateway.pace(sample.isBulk()).record(sample, isOutrun(gateway, sample))) {
        leaveOut(gateway, "it is much slower than another");
      }
    }
  }

  private synchronized boolean isOutrun(Gateway gateway, GatewayPace.Sample sample) {
    return known.values().stream()
        .anyMatch(other -> !other.equals(gateway) && other.pace(sample.isBulk()).outruns(sample));
  }

  private synchronized void leaveOut(Gateway gateway, String why) {
    if (gateway.rest(System.nanoTime()) && configured.size() > 1) {
      LOG.info("The gateway {} is left out for now: {}", gateway.host, why);
    }
  }

  private void resolve(URI base) throws IOException {
    // Configured endpoints serve every URL.
    String server = configured.isEmpty() ? base.getScheme() + base.getRawAuthority() : "all";
    synchronized (this) {
      if (server.equals(resolvedFor) && System.nanoTime() - resolvedAt < RESOLVE_EVERY) {
        return;
      }
      resolvedAt = System.nanoTime();
    }
    List<HttpHost> hosts = new ArrayList<>();
    for (URI url : configured.isEmpty() ? List.of(base) : configured) {
      hosts.addAll(addresses(url));
    }
    synchronized (this) {
      Map<HttpHost, Gateway> current = new LinkedHashMap<>();
      // A random order keeps a thousand new clients from all starting at one gateway.
      Collections.shuffle(hosts);
      for (HttpHost host : hosts) {
        current.put(host, known.getOrDefault(host, new Gateway(host)));
      }
      known = current;
      resolvedFor = server;
    }
  }

  private List<HttpHost> addresses(URI url) throws IOException {
    HttpHost named = Transport.host(url);
    if (transport.isProxied(url)) {
      return List.of(named);
    }
    List<HttpHost> hosts = new ArrayList<>();
    try {
      for (InetAddress address : InetAddress.getAllByName(named.getHostName())) {
        hosts.add(
            new HttpHost(named.getSchemeName(), address, named.getHostName(), named.getPort()));
      }
      return List.copyOf(hosts);
    } catch (UnknownHostException e) {
      // The request meets the same failure, and goes through the retry loop with it.
      return List.of(named);
    }
  }
}
