package dev.swiftlet.it.proxy;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A relay on loopback in front of a real server. It records requests, and breaks them by a rule.
 */
public final class FaultProxy implements Closeable {
  /** Decides one request's fate. {@link Call#forward} is the rule that breaks nothing. */
  public interface Rule {
    Answer apply(Call call) throws IOException, InterruptedException;
  }

  /** What a test does while it records. */
  public interface Work {
    void run() throws Exception;
  }

  private final ServerSocket listener;
  private final Thread acceptor;
  private final int serverPort;
  private final Set<Socket> clients = ConcurrentHashMap.newKeySet();
  private final AtomicLong bodyBytes = new AtomicLong();
  private volatile Rule rule = Call::forward;
  private volatile Consumer<Call> recorder = call -> {};

  public FaultProxy(int serverPort) throws IOException {
    this(serverPort, javax.net.ServerSocketFactory.getDefault());
  }

  /** With a factory of TLS sockets, it is an HTTPS front for the server. */
  public FaultProxy(int serverPort, javax.net.ServerSocketFactory sockets) throws IOException {
    this.serverPort = serverPort;
    listener = sockets.createServerSocket(0, 512, InetAddress.getLoopbackAddress());
    acceptor =
        inBackground(() -> {
          while (!listener.isClosed()) {
            Socket client = listener.accept();
            clients.add(client);
            inBackground(() -> serve(client));
          }
        });
  }

  public int port() {
    return listener.getLocalPort();
  }

  public void set(Rule next) {
    rule = next;
  }

  public void heal() {
    set(Call::forward);
  }

  /** Applies the fault to the next {@code times} requests that are chosen, and counts them down. */
  public AtomicInteger inject(int times, Predicate<Call> chosen, Rule fault) {
    AtomicInteger left = new AtomicInteger(times);
    set(call ->
        chosen.test(call) && left.getAndUpdate(count -> Math.max(0, count - 1)) > 0
            ? fault.apply(call)
            : call.forward());
    return left;
  }

  /** The requests that arrive while the work runs, in the words of {@link Call#toString}. */
  public List<String> during(Work work) throws Exception {
    List<String> calls = Collections.synchronizedList(new ArrayList<>());
    recorder = call -> calls.add(call.toString());
    try {
      work.run();
    } finally {
      recorder = call -> {};
    }
    return List.copyOf(calls);
  }

  /** The bytes of all bodies so far, in both directions. */
  public long bodyBytes() {
    return bodyBytes.get();
  }

  private void serve(Socket client) throws IOException, InterruptedException {
    try (client) {
      client.setTcpNoDelay(true);
      InputStream in = new BufferedInputStream(client.getInputStream());
      OutputStream out = new BufferedOutputStream(client.getOutputStream());
      Answer answer;
      do {
        Call call = new Call(in, out, serverPort);
        recorder.accept(call);
        answer = rule.apply(call);
        bodyBytes.addAndGet((long) call.body.length + answer.body.length);
        if (answer.sent >= 0) {
          answer.write(
              out,
              "HTTP/1.1 " + answer.status + " Status",
              call.method.equals("HEAD") ? 0 : (int) Math.min(answer.sent, answer.body.length));
        }
      } while (answer.ending == Answer.Ending.WHOLE);
      if (answer.ending == Answer.Ending.STALL) {
        in.transferTo(OutputStream.nullOutputStream());
      }
      client.setSoLinger(answer.ending == Answer.Ending.RESET, 0);
    } finally {
      clients.remove(client);
    }
  }

  private static Thread inBackground(Work work) {
    Thread thread =
        new Thread(
            () -> {
              try {
                work.run();
              } catch (IOException hungUp) {
                // Either side may end a connection at any time.
              } catch (Exception e) {
                throw new IllegalStateException(e);
              }
            },
            "fault-proxy");
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Dies as a killed gateway does, dropping every connection. */
  @Override
  public void close() throws IOException {
    listener.close();
    // The kernel goes on accepting connections until the thread in accept() has woken.
    try {
      acceptor.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    for (Socket client : clients) {
      client.close();
    }
  }
}
