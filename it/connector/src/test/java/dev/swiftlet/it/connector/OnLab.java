package dev.swiftlet.it.connector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.client.task.Io;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A fresh container, and a client that reaches it through a fault proxy. */
public abstract class OnLab {
  /** Segments are cut this small, so that large files are cheap to test. */
  protected static final int SEGMENT = 64 << 10;

  protected static final byte[] SMALL = bytes(1, 3000);
  protected static final byte[] LARGE = bytes(2, 2 * SEGMENT + 999);
  protected static final String TRUE_SEGMENTS = "fs.swift.partsize=4g";
  protected static final String NO_RETRIES = "fs.swift.retry.time=1ms";
  private static final AtomicInteger SERVICES = new AtomicInteger();

  protected String container;
  protected FaultProxy wire;
  protected FileSystem fs;
  private final List<FaultProxy> proxies = new ArrayList<>();

  @BeforeEach
  final void connect() throws IOException {
    container = Lab.newContainer();
    wire = newProxy();
    fs = client();
  }

  @AfterEach
  final void stopProxies() throws IOException {
    for (FaultProxy proxy : proxies) {
      proxy.close();
    }
  }

  protected final FaultProxy newProxy() throws IOException {
    FaultProxy proxy = new FaultProxy(Lab.port());
    proxies.add(proxy);
    return proxy;
  }

  /**
   * Another client behind the same proxy. Settings are {@code key=value}; {@code .key} is the
   * service's.
   */
  protected final FileSystem client(String... settings) throws IOException {
    return client(wire.port(), settings);
  }

  /**
   * Each client has a service of its own, and so shares no more with the others than a process
   * would.
   */
  protected final FileSystem client(int port, String... settings) throws IOException {
    String service = "s" + SERVICES.incrementAndGet();
    Configuration conf = new Configuration();
    Lab.settings(service, port).forEach(conf::set);
    conf.setInt("fs.swift.partsize", SEGMENT >> 10);
    for (String setting : settings) {
      String[] pair = setting.split("=", 2);
      conf.set(
          pair[0].startsWith(".") ? "fs.swift.service." + service + pair[0] : pair[0], pair[1]);
    }
    return FileSystem.get(URI.create("swift://" + container + "." + service + "/"), conf);
  }

  /** A client that no fault reaches. */
  protected final FileSystem bystander() throws IOException {
    return client(Lab.port());
  }

  /**
   * Has the client die at its write of this number, counted from 0, and says whether it came to
   * that.
   */
  protected static AtomicBoolean killAtWrite(FaultProxy proxy, int number) {
    AtomicInteger writes = new AtomicInteger();
    AtomicBoolean dead = new AtomicBoolean();
    proxy.set(call -> {
      if (call.isWrite() && writes.getAndIncrement() >= number) {
        dead.set(true);
      }
      return dead.get() ? Answer.reset() : call.forward();
    });
    return dead;
  }

  /** Runs the work of a client that may be killed on the way, and says whether it ended well. */
  protected static boolean mayFail(Io.Action work) {
    try {
      work.run();
      return true;
    } catch (IOException killed) {
      return false;
    }
  }

  protected static <T> T pick(Random random, T[] choices) {
    return choices[random.nextInt(choices.length)];
  }

  /** Every segment and pin of the container. */
  protected final List<String> uploads() {
    return Stream.concat(Lab.list(container).stream(), Lab.list(container + "_segments").stream())
        .filter(key -> key.startsWith(".swiftlet/"))
        .toList();
  }

  /** Writes an object as another tool would. */
  protected final void putObject(String key, byte[] content, String... headers) {
    assertThat(Lab.send("PUT", Lab.encode(container + "/" + key), content, headers).statusCode())
        .isEqualTo(201);
  }

  protected static Path at(String key) {
    return new Path(null, null, "/" + key);
  }

  protected static byte[] bytes(long seed, int length) {
    byte[] bytes = new byte[length];
    new Random(seed).nextBytes(bytes);
    return bytes;
  }

  protected static void write(FileSystem to, String key, byte[] content) throws IOException {
    try (OutputStream out = to.create(at(key))) {
      out.write(content);
    }
  }

  protected static byte[] read(FileSystem from, String key) throws IOException {
    try (InputStream in = from.open(at(key))) {
      return in.readAllBytes();
    }
  }

  /** The keys of all files under a directory. */
  protected static List<String> files(FileSystem on, String directory) throws IOException {
    List<String> keys = new ArrayList<>();
    for (RemoteIterator<LocatedFileStatus> all = on.listFiles(at(directory), true);
        all.hasNext(); ) {
      keys.add(all.next().getPath().toUri().getPath().substring(1));
    }
    return keys;
  }

  protected static List<String> names(FileStatus[] statuses) {
    return Stream.of(statuses).map(status -> status.getPath().getName()).toList();
  }
}
