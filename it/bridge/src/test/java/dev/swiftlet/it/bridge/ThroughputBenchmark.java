package dev.swiftlet.it.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.bridge.child.Transfer;
import dev.swiftlet.it.bridge.lab.Hadoop;
import dev.swiftlet.it.bridge.lab.Hdfs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The bridge against the cluster's own client and WebHDFS. It runs only when named with -Dtest, and
 * writes target/throughput-SCHEME.md. The clients take turns, so that all meet the same noise.
 */
class ThroughputBenchmark {
  private static final int WARM_UP = 2;
  private static final int MIB = Integer.getInteger("mib", 128);
  private static final int ROUNDS = Integer.getInteger("rounds", 9);

  @TempDir Path scratch;

  @Test
  void hdfs1() throws Exception {
    measure(Hadoop.V1);
  }

  @Test
  void hdfs2() throws Exception {
    measure(Hadoop.V2);
  }

  @Test
  void hdfs3() throws Exception {
    measure(Hadoop.V3);
  }

  private void measure(Hadoop remote) throws Exception {
    List<Client> clients = new ArrayList<>();
    // The WebHDFS servers of Hadoop 1 and 2 need this on Java 17.
    List<String> options = List.of("--add-opens=java.base/java.lang=ALL-UNNAMED");
    try (Hdfs hdfs = new Hdfs(remote, options).start(1, Map.of())) {
      clients.add(new Client(remote, hdfs.nativeUri().toString()));
      for (Hadoop host : Hadoop.values()) {
        if (host != remote) {
          clients.add(new Client(host, hdfs.bridgeUri().toString()));
        }
      }
      clients.add(new Client(Hadoop.V3, "webhdfs://localhost:" + hdfs.webPort));
      for (int round = -WARM_UP; round < ROUNDS; round++) {
        for (int turn = 0; turn < clients.size(); turn++) {
          clients.get(Math.floorMod(turn + round, clients.size())).transfer(round >= 0);
        }
      }
    } finally {
      clients.forEach(client -> client.process.destroyForcibly());
    }
    Files.write(
        Command.root().resolve("it/bridge/target/throughput-" + remote.scheme() + ".md"),
        clients.stream().map(client -> client.row(remote, clients.get(0))).toList());
  }

  private final class Client {
    final String name;
    final Path log;
    final Process process;
    final List<String[]> rounds = new ArrayList<>();

    Client(Hadoop host, String uri) throws IOException {
      name = "Hadoop " + host.major() + ", `" + uri.split("//", -1)[0] + "//`";
      Path home = Files.createTempDirectory(scratch, "client");
      log = home.resolve("log");
      process =
          host.host(home, Map.of(), List.of("-Dmib=" + MIB), Transfer.class.getName(), uri)
              .redirectError(log.toFile())
              .start();
    }

    void transfer(boolean counted) throws IOException {
      process.getOutputStream().write(0);
      process.getOutputStream().flush();
      String rates = process.inputReader().readLine();
      assertThat(rates).as("%s: %s", name, Files.readString(log)).isNotNull();
      if (counted) {
        rounds.add(rates.split(" ", -1));
      }
    }

    String row(Hadoop remote, Client own) {
      return String.format(
          "| HDFS %d | %s | %.0f (%.0f%%) | %.0f (%.0f%%) |",
          remote.major(),
          name,
          upperQuartile(0),
          100 * upperQuartile(0) / own.upperQuartile(0),
          upperQuartile(1),
          100 * upperQuartile(1) / own.upperQuartile(1));
    }

    /** The median would flip on whether a close happened to wait 400 ms for a block report. */
    double upperQuartile(int column) {
      double[] sorted =
          rounds.stream()
              .mapToDouble(rates -> Double.parseDouble(rates[column]))
              .sorted()
              .toArray();
      return sorted[sorted.length * 3 / 4];
    }
  }
}
