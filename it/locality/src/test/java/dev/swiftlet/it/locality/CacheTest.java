package dev.swiftlet.it.locality;

import static dev.swiftlet.it.locality.lab.Data.KIB;
import static dev.swiftlet.it.locality.lab.Data.MIB;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.locality.child.Reader;
import dev.swiftlet.it.locality.lab.Ceph;
import dev.swiftlet.it.locality.lab.Data;
import dev.swiftlet.it.locality.lab.Front;
import dev.swiftlet.it.locality.lab.HostNames;
import dev.swiftlet.it.locality.lab.Jvm;
import dev.swiftlet.it.locality.lab.Site;
import dev.swiftlet.it.locality.lab.Warnings;
import dev.swiftlet.it.proxy.Answer;
import dev.swiftlet.it.proxy.Call;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The disk cache: what it spares, and that it never changes what a read returns. */
@ExtendWith(HostNames.class)
class CacheTest {
  private static final Path FILE = new Path("/file");

  private final String container = Lab.newContainer();
  @TempDir private java.nio.file.Path disk;
  private Front wire;
  private Site site;
  private FileSystem fs;

  @BeforeEach
  void start() throws IOException {
    wire = new Front("127.0.0.1");
    site = new Site(wire.port()).set("fs.swift.cache.dir", disk).set("fs.swift.cache.size", "16m");
    fs = site.open(container);
  }

  @AfterEach
  void stop() throws IOException {
    wire.close();
    Data.remove(container);
  }

  /** Reads and checks a file, and gives the number of downloads that this took. */
  private int downloadsToRead(Path path, byte[] content) throws IOException {
    wire.take(seen -> true);
    Data.assertHolds(fs, path, content);
    return wire.take(Front.Seen::isDownload).size();
  }

  private byte[] givenCached(int length) throws IOException {
    byte[] content = Data.random(length, length);
    assertThat(downloadsToRead(Data.write(fs, "file", content), content)).isPositive();
    return content;
  }

  private List<File> cachedFiles() throws IOException {
    try (Stream<java.nio.file.Path> all = Files.walk(disk)) {
      return all.map(java.nio.file.Path::toFile).filter(File::isFile).sorted().toList();
    }
  }

  private long cachedBytes() throws IOException {
    return cachedFiles().stream().mapToLong(File::length).sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 64 * KIB, 2 * MIB + 1, 9 * MIB + 12_345})
  void aSecondReadOnlyChecksWithTheServer(int length) throws Exception {
    byte[] content = givenCached(length);
    Data.assertHolds(site.open(container), FILE, content);
    assertThat(wire.take(seen -> true))
        .extracting(Front.Seen::method)
        .containsOnly("HEAD")
        .hasSize(length > 4 * MIB ? 2 : 1);
  }

  @Test
  void anEmptyFileAndAMissingOneAreWhatTheyAre() throws Exception {
    assertThat(downloadsToRead(Data.write(fs, "dir/empty", new byte[0]), new byte[0])).isZero();
    assertThatThrownBy(() -> fs.open(FILE)).isInstanceOf(FileNotFoundException.class);
    assertThatThrownBy(() -> fs.open(new Path("/dir"))).hasMessageContaining("is a directory");
  }

  @Test
  void aSmallReadFetchesLittleAndLaterReadsOnlyTheRest() throws Exception {
    byte[] content = Data.random(3 * MIB, 1);
    Data.put(container + "/file", content);
    try (FSDataInputStream in = fs.open(FILE)) {
      in.readFully(MIB + 70_000, new byte[100]);
      in.readFully(MIB, new byte[192 * KIB]);
    }
    assertThat(wire.take(Front.Seen::isDownload))
        .extracting(Front.Seen::range)
        .containsExactly("bytes=1114112-1179647", "bytes=1048576-1114111", "bytes=1179648-1245183");
  }

  @Test
  void anOverwriteOrDeleteByAnotherClientIsSeenAtTheNextOpen() throws Exception {
    givenCached(100 * KIB);
    FileStatus before = fs.getFileStatus(FILE);
    byte[] newer = Data.random(100 * KIB, 7);
    Data.put(container + "/file", newer);

    assertThat(downloadsToRead(FILE, newer)).isPositive();
    assertThat(downloadsToRead(FILE, newer)).isZero();
    assertThatThrownBy(() -> fs.openFile(FILE).withFileStatus(before).build().get().read())
        .hasMessageContaining("file");

    FileStatus current = fs.getFileStatus(FILE);
    Lab.send("DELETE", container + "/file", new byte[0]);
    assertThatThrownBy(() -> fs.open(FILE)).isInstanceOf(FileNotFoundException.class);
    assertThatThrownBy(() -> fs.openFile(FILE).withFileStatus(current).build().get().read())
        .isInstanceOf(FileNotFoundException.class);
  }

  /** The pair that Wang and Yu published, which differ in six bits. */
  @Test
  void contentsWithTheSameMd5AreKeptApart() throws Exception {
    byte[] first =
        HexFormat.of()
            .parseHex(
                "d131dd02c5e6eec4693d9a0698aff95c2fcab58712467eab4004583eb8fb7f89"
                    + "55ad340609f4b30283e488832571415a085125e8f7cdc99fd91dbdf280373c5b"
                    + "d8823e3156348f5bae6dacd436c919c6dd53e2b487da03fd02396306d248cda0"
                    + "e99f33420f577ee8ce54b67080a80d1ec69821bcb6a8839396f9652b6ff72a70");
    byte[] second = first.clone();
    for (int at : new int[] {19, 45, 59, 83, 109, 123}) {
      second[at] ^= (byte) 0x80;
    }
    String etag = Data.put(container + "/file", first);
    Data.assertHolds(fs, FILE, first);
    assertThat(Data.put(container + "/file", second)).isEqualTo(etag);
    Data.assertHolds(fs, FILE, second);
    Data.assertHolds(fs, Data.write(fs, "file", first), first);
    Data.assertHolds(fs, Data.write(fs, "file", second), second);
  }

  @Test
  void aChangedSegmentOfAnotherToolsLargeObjectIsSeen() throws Exception {
    Data.put(container + "/part0", "old".getBytes(UTF_8));
    Data.put(container + "/file", new byte[0], "X-Object-Manifest", container + "/part");
    // RGW gives such an SLO the same ETag whatever its segments hold.
    byte[] manifest =
        ("[{\"path\":\"/" + container + "/part0\",\"size_bytes\":3}]").getBytes(UTF_8);
    Lab.send("PUT", container + "/slo?multipart-manifest=put", manifest);
    List<Path> paths = Lab.isRgw() ? List.of(FILE, new Path("/slo")) : List.of(FILE);
    for (String content : List.of("old", "new")) {
      Data.put(container + "/part0", content.getBytes(UTF_8));
      for (Path path : paths) {
        Data.assertHolds(fs, path, content.getBytes(UTF_8));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"file", "own segments", "other segments"})
  void whatTheCallerMayNoLongerReadIsNotServed(String revoked) throws Exception {
    byte[] content = Data.random(5 * MIB, 2);
    String segments = container + "_segments";
    Data.write(fs, "file", content);
    if (revoked.equals("other segments")) {
      Data.putSlo(container + "/file", segments + "/part", List.of(content));
    }
    for (String name : List.of(container, segments)) {
      Lab.send("POST", name, new byte[0], "X-Container-Read", ".r:*,.rlistings");
    }
    Site anonymous = new Site();
    anonymous.settings.clear();
    fs =
        anonymous
            .service("storage.url", Lab.storageUrl().replace(":" + Lab.port(), ":" + wire.port()))
            .set("fs.swift.cache.dir", disk)
            .set("fs.swift.retry.time", "200ms")
            .set("fs.swift.socket.timeout", "5s")
            .open(container);
    Data.assertHolds(fs, FILE, content);
    long fetched = wire.bodyBytes();
    Data.assertHolds(fs, FILE, content);
    assertThat(wire.bodyBytes() - fetched).isLessThan(KIB);

    Lab.send(
        "POST",
        revoked.equals("file") ? container : segments,
        new byte[0],
        "X-Container-Read",
        "nobody");

    assertThatThrownBy(() -> Data.drain(fs.open(FILE)))
        .isInstanceOf(revoked.equals("file") ? AccessDeniedException.class : IOException.class);
  }

  @Test
  void damageOnDiskOnlyTurnsHitsIntoMisses() throws Exception {
    byte[] content = givenCached(5 * MIB + 777);
    Random random = new Random(5);
    for (int round = 0; round < 30; round++) {
      List<File> files = cachedFiles();
      File victim = files.get(random.nextInt(files.size()));
      try (RandomAccessFile file = new RandomAccessFile(victim, "rw")) {
        // Half of the damage lands in the checksums.
        long at =
            random.nextLong(
                Math.max(1, random.nextBoolean() ? file.length() : Math.min(file.length(), 128)));
        switch (round % 5) {
          case 0 -> file.setLength(at);
          case 1 -> Files.delete(victim.toPath());
          case 2 ->
              file.write(Files.readAllBytes(files.get(random.nextInt(files.size())).toPath()));
          default -> {
            file.seek(at);
            file.write(Data.random(1 + random.nextInt(9), round));
          }
        }
      }
      try (FSDataInputStream in = fs.open(FILE)) {
        // Not whole, so that only the cache's own checksums stand between damage and the reader.
        int from = 1 + random.nextInt(100 * KIB);
        byte[] read = new byte[content.length - from];
        in.readFully(from, read);
        assertThat(Arrays.mismatch(read, 0, read.length, content, from, content.length))
            .isEqualTo(-1);
      }
    }
    Data.assertHolds(fs, FILE, content);
    assertThat(downloadsToRead(FILE, content)).isZero();
  }

  @Test
  void anyMixOfReadsOnAPartlyCachedFileGivesItsBytes() throws Exception {
    byte[] content = Data.random(6 * MIB + 4321, 8);
    Data.write(site.set("fs.swift.partsize", "700k").open(container), "file", content);
    Random random = new Random(8);
    try (FSDataInputStream in = fs.open(FILE)) {
      for (int step = 0; step < 150; step++) {
        int at = random.nextInt(content.length);
        byte[] read = new byte[Math.min(content.length - at, 1 << random.nextInt(20))];
        if (random.nextBoolean()) {
          in.readFully(at, read);
        } else {
          in.seek(at);
          in.readFully(read);
        }
        assertThat(Arrays.mismatch(read, 0, read.length, content, at, at + read.length))
            .isEqualTo(-1);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void bytesThatArrivedDamagedDoNotStay(boolean own) throws Exception {
    byte[] content = Data.random(3 * MIB, 3);
    if (own) {
      Data.write(fs, "file", content);
    } else {
      Data.put(container + "/file", content);
    }
    wire.set(call -> {
      Answer answer = call.forward();
      if (call.isDownload()) {
        answer.flip(5);
      }
      return answer;
    });
    assertThatThrownBy(() -> Data.drain(fs.open(FILE))).hasMessageContaining("checksum");
    wire.set(Call::forward);
    assertThat(downloadsToRead(FILE, content)).isPositive();
    assertThat(downloadsToRead(FILE, content)).isZero();
  }

  @Test
  void theLeastRecentlyUsedBlocksMakeRoom() throws Exception {
    byte[] favourite = givenCached(2 * MIB);
    for (int file = 0; file < 8; file++) {
      byte[] content = Data.random(3 * MIB, file);
      Data.assertHolds(fs, Data.write(fs, "" + file, content), content);
      assertThat(downloadsToRead(FILE, favourite)).isZero();
      assertThat(cachedBytes()).isLessThanOrEqualTo(16 * MIB);
    }
    assertThat(downloadsToRead(new Path("/7"), Data.random(3 * MIB, 7))).isZero();
    assertThat(downloadsToRead(new Path("/0"), Data.random(3 * MIB, 0))).isPositive();
  }

  private ProcessBuilder reader(List<String> wrapper, int files, int reads) throws IOException {
    List<String> arguments = new ArrayList<>();
    Stream.of(site.uri(container), files, 3 * MIB, reads).forEach(each -> arguments.add("" + each));
    site.settings.forEach((key, value) -> arguments.add(key + "=" + value));
    return Jvm.of(
        wrapper,
        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"),
        Reader.class.getName(),
        arguments.toArray(String[]::new));
  }

  private void givenFiles(int count) {
    for (int file = 0; file < count; file++) {
      Data.put(container + "/" + file, Data.random(3 * MIB, file));
    }
  }

  @Test
  void jvmsShareTheCacheAndAKillHarmsNothing() throws Exception {
    givenFiles(7);
    Process other = reader(List.of(), 7, 1_000_000).redirectErrorStream(true).start();
    try (var said = other.inputReader(UTF_8)) {
      assertThat(said.readLine()).isEqualTo("read 0");
      // Both evict what the other is reading and writing.
      for (int file = 6; file >= 0; file--) {
        Data.assertHolds(fs, new Path("/" + file), Data.random(3 * MIB, file));
        assertThat(said.readLine()).startsWith("read");
      }
    } finally {
      other.destroyForcibly().waitFor();
    }
    assertThat(cachedBytes()).isBetween(8L * MIB, 16L * MIB);
    for (int file = 0; file < 7; file++) {
      Data.assertHolds(fs, new Path("/" + file), Data.random(3 * MIB, file));
    }

    FileUtil.fullyDeleteContents(disk.toFile());
    Command.run(reader(List.of(), 1, 1), Ceph.LIMIT).succeeded();
    assertThat(downloadsToRead(new Path("/0"), Data.random(3 * MIB, 0))).isZero();
  }

  @Test
  void aFullDiskCostsOneWarning() throws Exception {
    List<String> smallDisk =
        List.of(
            "unshare",
            "-rm",
            "sh",
            "-c",
            "mount -t tmpfs -o size=1m tmpfs \"$0\" && exec \"$@\"",
            disk.toString());
    List<String> trial = Stream.concat(smallDisk.stream(), Stream.of("true")).toList();
    assumeTrue(
        Command.run(new ProcessBuilder(trial), Ceph.LIMIT).exit() == 0,
        "mounting a small disk needs user namespaces");
    givenFiles(2);

    Command reader = Command.run(reader(smallDisk, 2, 4), Ceph.LIMIT);

    assertThat(reader.succeeded().lines()).hasSize(4);
    assertThat(reader.err().lines())
        .singleElement()
        .asString()
        .contains("No space left", "fs.swift.cache.dir");
  }

  @Test
  void theCacheIsPrivateOrNotUsed() throws Exception {
    byte[] content = givenCached(KIB);
    java.nio.file.Path own = disk.resolve(disk.toFile().list()[0]);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(own)))
        .isEqualTo("rwx------");

    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwxrwxrwx"));
    List<String> warnings =
        Warnings.during(() -> {
          assertThat(downloadsToRead(FILE, content)).isPositive();
          assertThat(downloadsToRead(FILE, content)).isPositive();
        });
    assertThat(warnings).singleElement().asString().contains("mode 700");

    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwx------"));
    java.nio.file.Path elsewhere = Files.move(own, disk.resolve("elsewhere"));
    Files.createSymbolicLink(own, elsewhere);
    assertThat(downloadsToRead(FILE, content)).isPositive();

    Files.delete(own);
    Files.move(elsewhere, own);
    assertThat(downloadsToRead(FILE, content)).isZero();
    assumeTrue(
        System.getProperty("user.name").equals("root"), "only root can give a directory away");
    Files.setAttribute(own, "unix:uid", 12_345);
    assertThat(downloadsToRead(FILE, content)).isPositive();
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 128 * KIB, 7 * MIB + 1})
  void whatIsWrittenThroughStaysCachedWhenAJobCommitsIt(int length) throws Exception {
    fs = site.set("fs.swift.cache.writes", true).open(container);
    byte[] content = Data.random(length, 4);
    fs.rename(Data.write(fs, "_temporary/attempt/part", content), FILE);
    assertThat(downloadsToRead(FILE, content)).isZero();
  }

  @Test
  void anAbortedWriteLeavesNothingInTheCache() throws Exception {
    FSDataOutputStream out = site.set("fs.swift.cache.writes", true).open(container).create(FILE);
    out.write(new byte[MIB]);
    assertThat(cachedBytes()).isGreaterThan(MIB);
    out.abort();
    assertThat(cachedBytes()).isLessThan(KIB);
  }
}
