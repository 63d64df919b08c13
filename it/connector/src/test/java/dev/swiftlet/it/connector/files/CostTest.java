package dev.swiftlet.it.connector.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.FaultProxy;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileRange;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Every request of each operation. Unless a test says otherwise, those of one list go out together.
 */
class CostTest extends OnLab {
  @BeforeEach
  void givenFiles() throws IOException {
    FileSystem other = bystander();
    write(other, "d/small.csv", SMALL);
    write(other, "d/large.csv", LARGE);
    write(other, "d/k=1/deep.csv", SMALL);
    fs.listStatus(at(""));
  }

  /**
   * A listing is one page and the proof that it is the last: "LAST" on Swift, an empty page on RGW.
   */
  private List<String> cost(FaultProxy.Work work) throws Exception {
    return wire.during(work).stream()
        .map(call ->
            call.replaceFirst("^LAST", "LIST")
                .replaceFirst("\\.swiftlet/\\w+/", "U/")
                .replaceFirst("(pin|left)\\.\\w+", "$1"))
        .toList();
  }

  /** Holds the first request until a second has come. */
  private void assertTwoGoTogether(FaultProxy.Work work) throws Exception {
    CountDownLatch bothSent = new CountDownLatch(2);
    AtomicBoolean together = new AtomicBoolean(true);
    wire.set(call -> {
      bothSent.countDown();
      together.compareAndSet(true, bothSent.await(10, TimeUnit.SECONDS));
      return call.forward();
    });
    assertThat(cost(work)).hasSize(2);
    assertThat(together).isTrue();
  }

  @Test
  void makingAFileSystemIsFree() throws Exception {
    assertThat(cost(this::client)).isEmpty();
  }

  @Test
  void statOfAFileIsOneHead() throws Exception {
    assertThat(cost(() -> fs.getFileStatus(at("d/large.csv")))).containsExactly("HEAD d/large.csv");
  }

  @Test
  void aFileThatThisClientWroteIsKnownWhateverItsName() throws Exception {
    write(fs, "d/000000_0", SMALL);
    assertThat(cost(() -> fs.getFileStatus(at("d/000000_0")))).containsExactly("HEAD d/000000_0");
  }

  @Test
  void aFileWithoutAnExtensionIsOneHeadOnceASiblingProvedAFile() throws Exception {
    putObject("d/000000_0", SMALL);
    putObject("d/000001_0", SMALL);
    assertTwoGoTogether(() -> fs.getFileStatus(at("d/000000_0")));
    assertThat(cost(() -> fs.getFileStatus(at("d/000001_0")))).containsExactly("HEAD d/000001_0");
    assertThat(fs.getFileStatus(at("d/k=1")).isDirectory()).isTrue();
  }

  @Test
  void aFreeNameIsOneRoundTripOnceASiblingProvedFree() throws Exception {
    assertThat(cost(() -> fs.exists(at("d/a.tmp"))))
        .containsExactly("HEAD d/a.tmp", "LIST d/a.tmp/");
    assertTwoGoTogether(() -> fs.exists(at("d/b.tmp")));
    assertThat(cost(() -> fs.getFileStatus(at("d/small.csv")))).containsExactly("HEAD d/small.csv");
  }

  /** RGW would read all of a large file for a HEAD without a range. */
  @Test
  void statAsksForOneByteAndLearnsTheWholeLength() throws Exception {
    putObject("empty.csv", new byte[0]);
    List<String> ranges = new CopyOnWriteArrayList<>();
    wire.inject(
        1,
        call -> call.key().equals("d/large.csv"),
        call -> {
          ranges.add(call.header("Range"));
          return call.forward();
        });
    assertThat(fs.getFileStatus(at("d/large.csv")).getLen()).isEqualTo(LARGE.length);
    assertThat(ranges).containsExactly("bytes=0-0");
    assertThat(cost(() -> assertThat(fs.getFileStatus(at("empty.csv")).getLen()).isZero()))
        .filteredOn("HEAD empty.csv"::equals)
        .hasSize(Lab.isRgw() ? 2 : 1);
  }

  @Test
  void statOfADirectoryAddsOneListing() throws Exception {
    assertThat(cost(() -> fs.getFileStatus(at("d"))))
        .containsExactlyInAnyOrder("HEAD d", "LIST d/");
  }

  @Test
  void readingIsOneGet() throws Exception {
    assertThat(cost(() -> read(fs, "d/small.csv"))).containsExactly("GET d/small.csv");
  }

  @Test
  void openingAListedFileAndLocatingItAreFree() throws Exception {
    FileStatus listed = fs.listFiles(at("d"), false).next();
    assertThat(
            cost(() -> {
              fs.getFileBlockLocations(listed, 0, listed.getLen());
              fs.openFile(listed.getPath()).withFileStatus(listed).build().get().close();
            }))
        .isEmpty();
  }

  @Test
  void nearRangesOfAVectoredReadShareAGet() throws Exception {
    putObject("table.bin", bytes(1, 2_000_000));
    List<FileRange> ranges =
        Stream.of(0, 50_000, 1_500_000)
            .map(offset -> FileRange.createFileRange(offset, 1000))
            .toList();
    try (FSDataInputStream in =
        fs.openFile(at("table.bin"))
            .withFileStatus(fs.getFileStatus(at("table.bin")))
            .build()
            .get()) {
      assertThat(
              cost(() -> {
                in.readVectored(ranges, ByteBuffer::allocate);
                for (FileRange range : ranges) {
                  range.getData().get();
                }
              }))
          .containsExactly("GET table.bin", "GET table.bin");
    }
  }

  @Test
  void aColumnarFooterIsOneGet() throws Exception {
    putObject("t.parquet", bytes(1, 2_000_000));
    assertThat(
            cost(() -> {
              try (FSDataInputStream in = fs.open(at("t.parquet"))) {
                for (int tail : List.of(8, 40_000)) {
                  in.seek(2_000_000 - tail);
                  in.readFully(new byte[tail]);
                }
              }
            }))
        .containsExactly("GET t.parquet");
  }

  @Test
  void aSmallColumnarFileIsOneGetForItsFooterAndColumns() throws Exception {
    byte[] content = bytes(1, 200_000);
    putObject("t.parquet", content);
    FileStatus known = fs.getFileStatus(at("t.parquet"));
    FileRange column = FileRange.createFileRange(4, 70_000);
    assertThat(
            cost(() -> {
              try (FSDataInputStream in =
                  fs.openFile(known.getPath()).withFileStatus(known).build().get()) {
                for (int tail : List.of(8, 900)) {
                  in.seek(content.length - tail);
                  assertThat(content).endsWith(in.readNBytes(tail));
                }
                in.readVectored(List.of(column), ByteBuffer::allocate);
                assertThat(column.getData().get()).isEqualTo(ByteBuffer.wrap(content, 4, 70_000));
              }
            }))
        .containsExactly("GET t.parquet");
  }

  /**
   * The clock decides how often the shared listing is refreshed, and whether a refresh misses a
   * file that a HEAD then confirms. So those are only bounded.
   */
  @Test
  void aRunOfSmallFilesIsOnePutEach() throws Exception {
    List<String> sent =
        cost(() -> {
          for (int i = 0; i < 30; i++) {
            write(fs, "d/new.csv" + i, SMALL);
          }
        });
    assertThat(sent.stream().filter(call -> !call.matches("LIST d/|HEAD d|HEAD d/new\\.csv.*")))
        .hasSize(30)
        .allMatch(call -> call.startsWith("PUT d/new.csv"));
    assertThat(sent.size()).isLessThan(60);
  }

  @Test
  void anExclusiveCreateAsksByNameExceptInATasksOwnDirectory() throws Exception {
    String own = "d/_swiftlet-job-1/attempts/m_0_0/new.csv";
    assertThat(cost(() -> fs.create(at("d/new.csv"), false).close())).contains("HEAD d/new.csv");
    assertThat(cost(() -> fs.create(at(own), false).close())).doesNotContain("HEAD " + own);
    assertThatThrownBy(() -> fs.create(at(own), false))
        .isInstanceOf(FileAlreadyExistsException.class);
  }

  @Test
  void aCrowdedDirectoryKeepsBothTheChecksAndTheSharedListing() throws Exception {
    IntStream.range(0, 1010).parallel().forEach(i -> putObject("c/" + i, new byte[1]));
    // Before the run's stretch, inside it, far past it, and behind more names than a stretch holds.
    List<String> directories = List.of("c/5-07", "c/5-45", "c/999x", "c/z");
    directories.forEach(directory -> putObject(directory + "/inside", SMALL));
    List<String> sent =
        cost(() -> {
          for (int i = 10; i < 40; i++) {
            write(fs, "c/5-" + i, SMALL);
          }
        });
    assertThat(sent).filteredOn(call -> call.startsWith("PUT")).hasSize(30);
    assertThat(sent.size()).as("a look-up for each file would make 90").isLessThan(70);

    for (String directory : directories) {
      assertThatThrownBy(() -> write(fs, directory, SMALL))
          .isInstanceOf(FileAlreadyExistsException.class)
          .hasMessageContaining("is a directory");
    }
  }

  @Test
  void readingLongSegmentsAsksSwiftForLittleFromTheirFirstByte() throws Exception {
    byte[] content = bytes(3, 32 << 20);
    write(client(Lab.port(), TRUE_SEGMENTS), "long.bin", content);
    List<String> ranges = new CopyOnWriteArrayList<>();
    wire.set(call -> {
      if (call.key().endsWith("seg.0007")) {
        ranges.add(call.header("Range"));
      }
      return call.forward();
    });
    assertThat(Arrays.equals(read(fs, "long.bin"), content)).isTrue();
    assertThat(ranges).filteredOn(range -> range.startsWith("bytes=0-")).hasSize(1);
    assertThat(ranges.contains("bytes=0-65535")).isEqualTo(!Lab.isRgw());
  }

  @Test
  void aLargeFileIsItsSegmentsAPinAndAManifest() throws Exception {
    assertThat(
            cost(() -> write(fs, "d/new", LARGE)).stream()
                .filter(call -> !call.equals("HEAD d/new")))
        .containsExactlyInAnyOrder(
            "LIST d/",
            "LIST d/",
            "HEAD d",
            "HEAD container",
            "PUT container",
            "PUT U/pin",
            "PUT U/seg.0000",
            "PUT U/seg.0001",
            "PUT U/seg.0002",
            "PUT d/new");
  }

  @Test
  void listingADirectoryOrATreeIsOneListing() throws Exception {
    for (FaultProxy.Work listing :
        List.<FaultProxy.Work>of(
            () -> fs.listStatus(at("d")),
            () -> files(fs, "d"),
            () -> fs.getContentSummary(at("d")))) {
      assertThat(cost(listing)).containsExactlyInAnyOrder("HEAD d", "LIST d/", "LIST d/");
    }
  }

  @Test
  void aGlobIsOneListingFromItsLiteralStart() throws Exception {
    assertThat(cost(() -> fs.globStatus(at("d/k=*/*.csv"))))
        .containsExactly("LIST d/k=", "LIST d/k=");
  }

  @Test
  void mkdirsLooksAndLeavesOneMarker() throws Exception {
    assertThat(cost(() -> fs.mkdirs(at("d/new"))))
        .containsExactlyInAnyOrder("HEAD d", "HEAD d/new", "LIST d/new/", "PUT d/new/");
  }

  @Test
  void renamingASmallFileCopiesItOnTheServer() throws Exception {
    assertThat(cost(() -> fs.rename(at("d/small.csv"), at("d/new.csv"))))
        .containsExactlyInAnyOrder(
            "HEAD d/small.csv",
            "HEAD d/new.csv",
            "LIST d/new.csv/",
            "COPY d/new.csv",
            "DELETE d/small.csv");
  }

  @Test
  void renamingALargeFileMovesItsManifest() throws Exception {
    assertThat(cost(() -> fs.rename(at("d/large.csv"), at("d/new.csv"))))
        .containsExactlyInAnyOrder(
            "HEAD d/large.csv",
            "HEAD d/new.csv",
            "LIST d/new.csv/",
            "PUT U/pin",
            "PUT U/left",
            "LIST U/seg.",
            "HEAD d/large.csv",
            "PUT d/new.csv",
            "DELETE d/large.csv",
            "DELETE U/pin");
  }

  @Test
  void deletingASmallFileLooksAtItAndItsSiblings() throws Exception {
    assertThat(cost(() -> fs.delete(at("d/small.csv"), false)))
        .containsExactlyInAnyOrder("HEAD d/small.csv", "LIST d/", "DELETE d/small.csv");
  }

  @Test
  void deletingATreeGoesInBulk() throws Exception {
    IntStream.range(0, 24).forEach(i -> putObject("t/" + i % 4 + "/" + i, SMALL));
    assertThat(cost(() -> fs.delete(at("t"), true)))
        .containsExactlyInAnyOrder(
            "HEAD t", "LIST t/", "LIST t/", "BULK-DELETE", "BULK-DELETE", "BULK-DELETE");
  }

  @Test
  void chmodIsOnePostBetweenTwoHeads() throws Exception {
    assertThat(cost(() -> fs.setPermission(at("d/large.csv"), new FsPermission("600"))))
        .containsExactly("HEAD d/large.csv", "POST d/large.csv", "HEAD d/large.csv");
  }
}
