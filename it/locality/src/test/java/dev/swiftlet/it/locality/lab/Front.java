package dev.swiftlet.it.locality.lab;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Call;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import javax.net.ServerSocketFactory;

/** A gateway on a host of its own: a relay to the lab that can be watched, slowed and killed. */
public final class Front implements Closeable {
  private final String host;
  private final int serverPort;
  private final Queue<Seen> seen = new ConcurrentLinkedQueue<>();
  private FaultProxy relay;

  /** A request, without its body. */
  public record Seen(
      String method, String container, String key, String range, boolean isDownload) {
    public boolean isSegmentUpload() {
      return method.equals("PUT") && key.contains("/seg.");
    }
  }

  public Front(String host) throws IOException {
    this(host, 0, Lab.port());
  }

  public Front(String host, int port, int serverPort) throws IOException {
    this.host = host;
    this.serverPort = serverPort;
    listen(port);
  }

  private void listen(int port) throws IOException {
    relay = new FaultProxy(serverPort, new Sockets(host, port));
    set(Call::forward);
  }

  public void set(FaultProxy.Rule rule) {
    relay.set(call -> {
      seen.add(
          new Seen(
              call.method, call.container(), call.key(), call.header("Range"), call.isDownload()));
      return rule.apply(call);
    });
  }

  public int port() {
    return relay.port();
  }

  public String url() {
    return "http://" + host + ":" + port();
  }

  public long bodyBytes() {
    return relay.bodyBytes();
  }

  /** The requests since the last call that are chosen. */
  public List<Seen> take(Predicate<Seen> chosen) {
    List<Seen> all = List.copyOf(seen);
    all.forEach(each -> seen.remove());
    return all.stream().filter(chosen).toList();
  }

  public void restart() throws IOException {
    listen(port());
  }

  @Override
  public void close() throws IOException {
    relay.close();
  }

  private static final class Sockets extends ServerSocketFactory {
    private final InetAddress address;
    private final int port;

    Sockets(String host, int port) throws UnknownHostException {
      address = InetAddress.getAllByName(host)[0];
      this.port = port;
    }

    @Override
    public ServerSocket createServerSocket(int any) throws IOException {
      return createServerSocket(any, 0);
    }

    @Override
    public ServerSocket createServerSocket(int any, int backlog) throws IOException {
      return new ServerSocket(port, backlog, address);
    }

    @Override
    public ServerSocket createServerSocket(int any, int backlog, InetAddress loopback)
        throws IOException {
      return createServerSocket(any, backlog);
    }
  }
}
