package dev.swiftlet.it.locality.child;

import static dev.swiftlet.it.locality.lab.Data.MIB;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.locality.lab.Data;
import dev.swiftlet.it.locality.lab.Hosts;
import dev.swiftlet.it.locality.lab.Site;
import dev.swiftlet.it.locality.lab.Stopwatch;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** On the hosts' master: moves a file through one RGW and through two. SCRATCH MIB LINK_RATE */
public final class CappedTransfers {
  private static final List<String> GATEWAYS =
      List.of("http://127.0.0.1:7480", "http://127.0.0.2:7481");

  private CappedTransfers() {}

  public static void main(String[] arguments) throws Exception {
    int size = Integer.parseInt(arguments[1]);
    Hosts.script(Map.of("LAB_STORE", "memstore"), "ceph-lab", "up", arguments[0]);
    String container = Lab.newContainer();
    FileSystem warmUp = through(GATEWAYS, container);
    Data.drain(warmUp.open(Data.writeLarge(warmUp, "warm-up", 32)));
    Hosts.script(Map.of(), "hosts-lab", "cap-ports", arguments[2], 7480, 7481);

    for (int count = 1; count <= GATEWAYS.size(); count++) {
      FileSystem fs = through(GATEWAYS.subList(0, count), container);
      String name = "gateways-" + count;
      double writing = Stopwatch.seconds(() -> Data.writeLarge(fs, name, size));
      double reading =
          Stopwatch.seconds(() ->
              assertThat(Data.drain(fs.open(new Path("/" + name)))).isEqualTo((long) size * MIB));
      Stopwatch.print(name + ".write.mib-per-second", size / writing);
      Stopwatch.print(name + ".read.mib-per-second", size / reading);
    }
  }

  private static FileSystem through(List<String> gateways, String container) throws Exception {
    return new Site().service("endpoints", String.join(",", gateways)).open(container);
  }
}
