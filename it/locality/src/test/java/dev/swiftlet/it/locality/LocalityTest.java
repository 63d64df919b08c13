package dev.swiftlet.it.locality;

import static dev.swiftlet.it.locality.lab.Data.KIB;
import static dev.swiftlet.it.locality.lab.Data.MIB;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.locality.lab.Ceph;
import dev.swiftlet.it.locality.lab.Data;
import dev.swiftlet.it.locality.lab.Front;
import dev.swiftlet.it.locality.lab.HostNames;
import dev.swiftlet.it.locality.lab.RunningLocator;
import dev.swiftlet.it.locality.lab.Site;
import dev.swiftlet.it.locality.lab.Truth;
import dev.swiftlet.it.locality.lab.Warnings;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.TextInputFormat;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Block locations and nearest gateways: from list_endpoints on Swift, from the locator on RGW. */
@ExtendWith(HostNames.class)
class LocalityTest {
  private static RunningLocator locator;
  private static java.nio.file.Path racks;

  private final String container = Lab.newContainer();

  @BeforeAll
  static void start(@TempDir java.nio.file.Path scratch) throws IOException {
    racks =
        Files.writeString(
            scratch.resolve("racks"), "127.0.0.1 /rack-a\n127.0.0.2 /rack-b\n127.0.0.3 /rack-b\n");
    locator = Lab.isRgw() ? new RunningLocator(Ceph.shared(), scratch) : null;
  }

  @AfterAll
  static void stop() {
    if (locator != null) {
      locator.close();
    }
  }

  @AfterEach
  void removeFiles() {
    Data.remove(container);
  }

  /** On Swift the racks come from Hadoop's mapping, and on RGW from the topology file. */
  private static Site aware() {
    Site site = new Site().service("location-aware", true);
    return Lab.isRgw()
        ? site.service("locator.url", locator.url)
        : site.set("net.topology.node.switch.mapping.impl", "org.apache.hadoop.net.TableMapping")
            .set("net.topology.table.file.name", racks);
  }

  private static int servicePort() {
    return Lab.isRgw() ? locator.url.getPort() : Lab.port();
  }

  private static List<String> hosts(BlockLocation... blocks) throws IOException {
    List<String> hosts = new ArrayList<>();
    for (BlockLocation block : blocks) {
      hosts.add(String.join("+", block.getHosts()));
    }
    return hosts;
  }

  private static List<String> hosts(FileSystem fs, String name) throws IOException {
    return hosts(fs.getFileBlockLocations(new Path("/" + name), 0, Long.MAX_VALUE));
  }

  private List<String> segments() {
    return Lab.list(container + "_segments").stream().filter(key -> key.contains("/seg.")).toList();
  }

  private List<String> hostsOfSegments() throws Exception {
    return Truth.hostsOf(container + "_segments", segments());
  }

  @Test
  void eachBlockOfOurFileHasItsTrueHostAndRack() throws Exception {
    assertBlocksAreTrue(60);
  }

  @Test
  @Tag("slow")
  void aThousandBlocksAgreeWithTheServersOwnTool() throws Exception {
    for (int half = 0; half < 2; half++) {
      assertBlocksAreTrue(500);
      Data.remove(container);
      Lab.send("PUT", container, new byte[0]);
    }
  }

  private void assertBlocksAreTrue(int count) throws Exception {
    FileSystem fs =
        aware().set("fs.swift.blocksize", "1k").set("fs.swift.partsize", "1k").open(container);
    Path path = new Path("/moved");
    fs.rename(Data.write(fs, "file", Data.random(count * KIB - 5, 1)), path);
    List<String> truth = hostsOfSegments();

    BlockLocation[] blocks = fs.listFiles(path.getParent(), true).next().getBlockLocations();

    assertThat(hosts(blocks)).hasSize(count).isEqualTo(truth).contains("node1", "node2", "node3");
    for (int index = 0; index < count; index++) {
      String rack = truth.get(index).equals("node1") ? "/rack-a/" : "/rack-b/";
      assertThat(blocks[index].getTopologyPaths()).containsExactly(rack + truth.get(index));
      assertThat(blocks[index].getOffset()).isEqualTo((long) index * KIB);
    }
    assertThat(blocks[count - 1].getLength()).isEqualTo(KIB - 5);
    assertThat(hosts(fs.getFileBlockLocations(path, 3 * KIB + 1, 2 * KIB)))
        .isEqualTo(truth.subList(3, 6));
    FileStatus byHand = new FileStatus(count * KIB - 5, false, 1, KIB, 0, path);
    assertThat(hosts(fs.getFileBlockLocations(byHand, 0, 9 * KIB))).isEqualTo(truth.subList(0, 9));
    assertThat(fs.getFileBlockLocations(path, (long) count * KIB, 1)).isEmpty();
  }

  @Test
  void withLocalityOnEachBlockIsWrittenAsOneSegment() throws Exception {
    FileSystem fs = aware().set("fs.swift.blocksize", "3m").open(container);
    byte[] content = Data.random(10 * MIB, 2);
    Path path = Data.write(fs, "file", content);

    Job job = Job.getInstance(fs.getConf());
    TextInputFormat.addInputPath(job, fs.makeQualified(path));
    List<String> planned = new ArrayList<>();
    for (InputSplit split : new TextInputFormat().getSplits(job)) {
      planned.add(String.join("+", split.getLocations()));
    }

    assertThat(planned).hasSize(4).isEqualTo(hostsOfSegments());
    FileSystem unaware = new Site().open(container);
    Data.assertHolds(unaware, path, content);
    unaware.delete(path, false);
    assertThat(segments()).isEmpty();
  }

  @Test
  void plainObjectsAreLocatedWhateverTheirNames() throws Exception {
    List<String> names = List.of("a", "b c", "d%2Fe", "f?g=h#i", "j+k", "é/日本", "v2/x", "y;z");
    names.forEach(name -> Data.put(container + "/" + name, new byte[7]));
    FileSystem fs = aware().open(container);
    List<String> found = new ArrayList<>();
    for (String name : names) {
      found.addAll(hosts(fs, name));
    }
    assertThat(found).isEqualTo(Truth.hostsOf(container, names));
  }

  @Test
  void otherToolsLargeObjectsAreLocatedBySegment() throws Exception {
    List<byte[]> parts = IntStream.range(0, 9).mapToObj(i -> Data.random(2 * KIB, i)).toList();
    Data.putSlo(container + "/slo", container + "/part", parts);
    Data.put(container + "/dlo", new byte[0], "X-Object-Manifest", container + "/part");
    List<String> truth =
        Truth.hostsOf(container, IntStream.range(0, 9).mapToObj(i -> "part" + i).toList());
    List<String> twice = truth.stream().flatMap(host -> List.of(host, host).stream()).toList();

    FileSystem fs = aware().set("fs.swift.blocksize", "1k").open(container);
    assertThat(hosts(fs, "slo")).isEqualTo(twice);
    assertThat(hosts(fs, "dlo")).isEqualTo(twice);
    if (!Lab.isRgw()) {
      Data.put(container + "/link", new byte[0], "X-Symlink-Target", container + "/slo");
      assertThat(hosts(fs, "link")).isEqualTo(twice);
    }

    List<String> ofOneBlock = hosts(aware().open(container), "slo");
    long most = truth.stream().mapToLong(host -> count(truth, host)).max().orElseThrow();
    assertThat(ofOneBlock).singleElement().matches(host -> count(truth, host) == most);
  }

  private static long count(List<String> all, String one) {
    return all.stream().filter(one::equals).count();
  }

  @Test
  void withLocalityOffLocationsCostNoRequest() throws Exception {
    try (FaultProxy wire = new FaultProxy(Lab.port())) {
      FileSystem fs = new Site(wire.port()).open(container);
      FileStatus status = fs.getFileStatus(Data.write(fs, "file", new byte[9]));
      assertThat(
              wire.during(() ->
                  assertThat(hosts(fs.getFileBlockLocations(status, 0, 9)))
                      .containsExactly("localhost")))
          .isEmpty();
    }
  }

  @Test
  void listedFilesAreLookedUpTogetherAlsoWhenAskedForOneByOne() throws Exception {
    List<String> names = IntStream.range(10, 30).mapToObj(i -> "f" + i).toList();
    names.forEach(name -> Data.put(container + "/" + name, new byte[1]));
    try (FaultProxy service = new FaultProxy(servicePort())) {
      CountDownLatch together = new CountDownLatch(names.size());
      service.set(call -> {
        together.countDown();
        return together.await(8, TimeUnit.SECONDS) ? call.forward() : Answer.page(500);
      });
      FileSystem fs =
          aware().service("locator.url", "http://127.0.0.1:" + service.port()).open(container);
      List<FileStatus> listed = new ArrayList<>();
      assertThat(service.during(() -> listed.addAll(Arrays.asList(fs.listStatus(new Path("/"))))))
          .isEmpty();

      List<String> found = new ArrayList<>();
      List<String> asked =
          service.during(() -> {
            for (FileStatus status : listed) {
              found.addAll(hosts(fs.getFileBlockLocations(status, 0, 1)));
            }
          });

      assertThat(asked).hasSameSizeAs(names);
      assertThat(found).isEqualTo(Truth.hostsOf(container, names));
    }
  }

  @Test
  void aServiceThatIsDownCostsOneWarning() throws Exception {
    Front service = new Front("127.0.0.1", 0, servicePort());
    Site site = aware().service("locator.url", service.url());
    Data.write(site.open(container), "file", new byte[3]);
    assertThat(hosts(site.open(container), "file")).singleElement().asString().startsWith("node");
    service.close();
    assertGoesOnWithout(site, "cannot be reached");
  }

  @Test
  void aServerThatHasNoSuchServiceCostsOneWarning() throws Exception {
    try (Front gateway = new Front("127.0.0.1")) {
      // RGW has none of its own.
      gateway.set(call -> {
        call.target = Lab.isRgw() ? call.target : call.target.replace("/endpoints/", "/gone/");
        return call.forward();
      });
      assertGoesOnWithout(new Site(gateway.port()).service("location-aware", true), "with status");
    }
  }

  @Test
  @Tag("slow")
  void aServiceThatHangsIsGivenUpOn() throws Exception {
    try (Front service = new Front("127.0.0.1", 0, servicePort())) {
      service.set(call -> call.forward().stallAfter(-1));
      assertGoesOnWithout(aware().service("locator.url", service.url()), "No answer in 10 s");
    }
  }

  private void assertGoesOnWithout(Site site, String cause) throws Exception {
    byte[] content = Data.random(5 * MIB, 3);
    List<String> warnings =
        Warnings.during(() -> {
          for (int job = 0; job < 2; job++) {
            FileSystem fs = site.open(container);
            Path path = Data.write(fs, "large", content);
            assertThat(hosts(fs, "large")).containsExactly("localhost");
            Data.assertHolds(fs, path, content);
          }
        });
    assertThat(warnings)
        .singleElement()
        .asString()
        .contains("without locality", cause, "locator.url");
  }

  @Test
  void aFileDeletedSinceItWasListedDoesNotEndLocality() throws Exception {
    FileSystem fs =
        aware().set("fs.swift.blocksize", "1k").set("fs.swift.partsize", "1k").open(container);
    Path gone = Data.write(fs, "gone", new byte[3 * KIB]);
    Data.write(fs, "kept", new byte[3]);
    FileStatus listed = fs.listStatus(new Path("/"))[0];
    fs.delete(gone, false);

    assertThat(Warnings.during(() -> fs.getFileBlockLocations(listed, 0, 1))).isEmpty();
    assertThat(hosts(fs, "kept")).isEqualTo(Truth.hostsOf(container, List.of("kept")));
  }

  /** node3 has no gateway, and shares its rack with node2. */
  @Test
  void eachRangeIsReadThroughTheGatewayNearestToIt() throws Exception {
    byte[] content = Data.random(24 * 128 * KIB, 4);
    Path path =
        Data.write(aware().set("fs.swift.partsize", "128k").open(container), "file", content);
    List<String> segments = segments();
    List<String> truth = hostsOfSegments();
    try (Front first = new Front("node1");
        Front second = new Front("node2")) {
      FileSystem fs =
          aware().service("endpoints", first.url() + "," + second.url()).open(container);
      FileStatus status = fs.getFileStatus(path);
      byte[] read = new byte[content.length];
      try (var in = fs.openFile(path).withFileStatus(status).build().get()) {
        // One at a time, so that no gateway can fall behind and be left out.
        for (int at = 0; at < read.length; at += 128 * KIB) {
          in.readFully(at, read, at, 128 * KIB);
        }
      }

      assertThat(read).isEqualTo(content);
      Map<String, String> through = new HashMap<>();
      first.take(Front.Seen::isDownload).forEach(get -> through.put(get.key(), "node1"));
      second
          .take(Front.Seen::isDownload)
          .forEach(get -> through.merge(get.key(), "node2", (a, b) -> a.equals(b) ? a : "both"));
      assertThat(segments.stream().map(through::get))
          .isEqualTo(truth.stream().map(host -> host.replace("node3", "node2")).toList());
    }
  }

  @Test
  void badSettingsAreNamed() {
    assertThatThrownBy(() -> new Site().service("location-aware", "maybe").open(container))
        .hasMessageContainingAll("location-aware", "true or false");
    assertThatThrownBy(() -> new Site().service("locator.url", "node1:7490").open(container))
        .hasMessageContainingAll("locator.url", "https://host:port");
  }
}
