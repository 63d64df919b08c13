package dev.swiftlet.it.cli;

import static dev.swiftlet.it.cli.Trees.describe;
import static dev.swiftlet.it.cli.Trees.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import org.apache.hadoop.fs.FileUtil;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CopyTest extends WithContainer {
  private static final byte[] SMALL = bytes(2, 100);

  @TempDir Path scratch;
  private Path here;
  private Path back;

  @BeforeEach
  void makeDirectories() throws IOException {
    here = Files.createDirectory(scratch.resolve("here"));
    back = scratch.resolve("back");
  }

  @Test
  void aTreeComesBackWithItsNamesTimesAndEmptyDirectories() throws IOException {
    for (String name : List.of("a b/ü 日本", "x%20y+?#&=", "t=12:30/[*]{a,b}", "back\\slash", "-r")) {
      put(here, name, bytes(name.hashCode(), 50));
    }
    put(here, "deep/large", LARGE);
    put(here, "empty", NOTHING);
    Files.createDirectories(here.resolve("hollow/inside"));

    String result = swiftlet("cp", here, uri("my tree#1"), "--json").succeeded();
    assertThat(json(result).get("copied").asInt()).isEqualTo(7);
    assertThat(download("my tree#1/deep/large")).isEqualTo(LARGE);
    swiftlet("cp", uri("my tree#1"), uri("second")).succeeded();
    swiftlet("cp", uri("second"), back).succeeded();
    assertThat(describe(back)).isEqualTo(describe(here));
  }

  @Test
  void sourcesGoIntoADirectoryOrBecomeTheTarget() throws IOException {
    Path a = put(here, "a", SMALL);
    Path b = put(here, "b", SMALL);
    swiftlet("cp", a, uri("named")).succeeded();
    swiftlet("cp", a, uri("slash/")).succeeded();
    swiftlet("cp", b, uri("slash")).succeeded();
    swiftlet("cp", a, b, uri("two")).succeeded();
    swiftlet("cp", "-r", here, uri("")).succeeded();
    swiftlet("cp", here + "/.", uri("two")).succeeded();
    assertThat(Lab.list(container))
        .containsExactly(
            "here/", "here/a", "here/b", "named", "slash/a", "slash/b", "two/a", "two/b");
  }

  @Test
  void aUriThatNamesNothingIsAPattern() throws IOException {
    for (String name : List.of("a.gz", "b.gz", "c.txt", "[ab].gz")) {
      write("d/" + name, SMALL);
    }
    swiftlet("cp", uri("d/?.gz"), uri("two")).succeeded();
    swiftlet("cp", uri("d/*.txt"), uri("one")).succeeded();
    swiftlet("cp", uri("d/[ab].gz"), uri("literal/")).succeeded();
    assertRefused(swiftlet("cp", uri("d/*.zip"), back), 1, "No such file", "*.zip");
    assertThat(Lab.list(container))
        .filteredOn(name -> !name.startsWith("d/"))
        .containsExactly("literal/[ab].gz", "one/c.txt", "two/a.gz", "two/b.gz");
  }

  @Test
  void aSmallFileCostsOneRequestEachWay() throws Exception {
    for (int i = 0; i < 20; i++) {
      put(here, "f" + i, SMALL);
    }
    assertThat(proxy.during(() -> swiftlet("cp", here, uri("d")).succeeded()))
        .filteredOn(call -> call.contains("d/f"))
        .hasSize(20);
    assertThat(proxy.during(() -> swiftlet("cp", uri("d"), back).succeeded()))
        .filteredOn(call -> call.contains("d/f"))
        .hasSize(20);
    assertThat(proxy.during(() -> swiftlet("sync", here, uri("d")).succeeded()))
        .noneMatch(call -> call.contains("d/f") || call.startsWith("PUT"));
  }

  @Test
  void replacingALargeFileFreesItsSegments() throws IOException {
    write("file", LARGE);
    swiftlet("cp", put(here, "file", SMALL), uri("")).succeeded();
    assertThat(Lab.list(segments)).isEmpty();
  }

  @Test
  void aDownloadWithAFlippedByteLeavesTheOldFile() throws IOException {
    write("file", LARGE);
    Path old = put(here, "file", SMALL);
    proxy.set(call -> {
      Answer answer = call.forward();
      if (call.method.equals("GET") && !call.key().isEmpty()) {
        answer.body[0] ^= 1;
      }
      return answer;
    });
    assertRefused(swiftlet("cp", uri("file"), here), 1, "checksum");
    assertThat(describe(here)).containsOnlyKeys("", "file");
    assertThat(old).hasBinaryContent(SMALL);
  }

  @Test
  void aReplacedLocalFileKeepsItsMode() throws IOException {
    write("key", SMALL);
    var mode = PosixFilePermissions.fromString("rw-------");
    Path local = Files.setPosixFilePermissions(put(here, "key", NOTHING), mode);
    swiftlet("cp", uri("key"), local).succeeded();
    assertThat(local).hasBinaryContent(SMALL);
    assertThat(Files.getPosixFilePermissions(local)).isEqualTo(mode);
  }

  @Test
  void aFileThatChangesMeanwhileIsNotStored() throws IOException {
    Path file = put(here, "log", LARGE);
    proxy.inject(
        1,
        call -> call.method.equals("PUT"),
        call -> {
          Files.write(file, SMALL, StandardOpenOption.APPEND);
          return call.forward();
        });
    assertRefused(swiftlet("cp", here, uri("d")), 1, "log", "changed");
    assertThat(Lab.list(container)).containsExactly("d/");
    assertThat(Lab.list(segments)).isEmpty();
  }

  @Test
  void aFailedFileStopsNeitherTheOthersNorARerunButStopsDeletes() throws IOException {
    put(here, "good", SMALL);
    put(here, "bad", SMALL);
    write("d/extra", SMALL);
    proxy.inject(1, call -> call.key().equals("d/bad"), call -> Answer.page(400));
    Command first = swiftlet("sync", here, uri("d"), "--delete");
    assertRefused(first, 1, "here/bad", "400");
    assertThat(first.out()).isEqualTo("Copied: 1 (100 B). Failed: 1.\n");
    assertThat(Lab.list(container)).containsExactly("d/extra", "d/good");

    assertThat(swiftlet("sync", here, uri("d"), "--delete").succeeded())
        .isEqualTo("Copied: 1 (100 B). Unchanged: 1. Deleted: 1.\n");
  }

  @Test
  void aServerThatRefusesEverythingIsNotAskedForEveryFile() throws IOException {
    for (int i = 0; i < 100; i++) {
      put(here, "f" + i, NOTHING);
    }
    proxy.set(call -> call.key().startsWith("f") ? Answer.page(403) : call.forward());
    assertThat(swiftlet("sync", here, uri(""), "--parallel=1").out())
        .endsWith("Failed: 50. Not tried: 50.\n");
  }

  @Test
  void aDryRunAndAPlainSyncDeleteNothing() throws IOException {
    put(here, "new", SMALL);
    write("d/old", SMALL);
    assertThat(swiftlet("sync", here, uri("d"), "--delete", "--dry-run").succeeded())
        .isEqualTo("copy   " + uri("d/new") + "\ndelete " + uri("d/old") + "\n");
    assertThat(Lab.list(container)).containsExactly("d/old");
    assertThat(swiftlet("sync", here, uri("d"), "--progress").err()).contains("100%  1/1 files");
    assertThat(Lab.list(container)).containsExactly("d/new", "d/old");
  }

  @Test
  void randomChangesAreMirroredBothWays() throws IOException {
    Random random = new Random(4);
    for (int round = 0; round < 6; round++) {
      for (int change = 0; change < 5; change++) {
        changeAtRandom(random);
      }
      swiftlet("sync", here, uri("d"), "--delete").succeeded();
      swiftlet("sync", uri("d"), back, "--delete").succeeded();
      assertThat(describe(back)).as("round %d", round).isEqualTo(describe(here));
    }
  }

  /** Few names, so that files and directories keep taking each other's place. */
  private void changeAtRandom(Random random) throws IOException {
    Path path = here;
    for (int depth = random.nextInt(3); depth >= 0; depth--) {
      if (Files.isRegularFile(path)) {
        Files.delete(path);
      }
      path = Files.createDirectories(path).resolve(List.of("a", "a-b", "c").get(random.nextInt(3)));
    }
    FileUtil.fullyDelete(path.toFile());
    switch (random.nextInt(5)) {
      case 0 -> Files.createDirectory(path);
      case 1 -> Files.write(path, LARGE);
      case 2, 3 -> Files.write(path, bytes(random.nextLong(), random.nextInt(3)));
      default -> {}
    }
  }

  @Test
  void linksAreFollowedInTheSourceAndNeverDeletedThrough() throws IOException {
    Path outside = put(scratch, "outside/precious", SMALL);
    Files.createSymbolicLink(here.resolve("link"), outside.getParent());
    swiftlet("sync", here, uri("d")).succeeded();
    assertThat(download("d/link/precious")).isEqualTo(SMALL);

    fs.delete(path("d/link"), true);
    swiftlet("sync", uri("d"), here, "--delete").succeeded();
    assertThat(here).isEmptyDirectory();
    assertThat(outside).exists();

    Files.createSymbolicLink(here.resolve("loop"), here);
    Files.createSymbolicLink(here.resolve("broken"), scratch.resolve("nowhere"));
    assertThat(swiftlet("sync", here, uri("d")).err()).contains("Loop", "not a regular file");
  }

  @Test
  void mistakesAreRefusedBeforeAnythingIsWritten() throws IOException {
    Path file = put(here, "x/file", SMALL);
    write("d/x", SMALL);
    assertRefused(swiftlet("sync", back, uri("d"), "--delete"), 1, "No such file", "back");
    assertRefused(swiftlet("sync", "", uri("d"), "--delete"), 1, "empty name");
    assertRefused(swiftlet("sync", uri("d"), uri(""), "--delete"), 1, "lies in the other");
    assertRefused(swiftlet("cp", file, here.resolve("x/../x")), 1, "are the same");
    assertRefused(swiftlet("cp", here, uri("d/x")), 1, "is not a directory");
    assertRefused(swiftlet("cp", file, uri("d/x/below")), 1, "is a file");
    assertRefused(swiftlet("sync", here, uri("d")), 1, "one side only");
    assertRefused(swiftlet("cp", file, uri(".swiftlet/f")), 1, "segments");
    assertRefused(swiftlet("cp", file, file, uri("d")), 1, "Two sources");
    assertRefused(swiftlet("cp", file, "swift://no-such-one.lab/"), 1, "no container");
    assertRefused(swiftlet("cp", file, "swfit://c.lab/"), 1, "swfit");
    assertRefused(swiftlet("cp", file, uri(""), "--parallel=0"), 2, "--parallel");
    assertThat(Lab.list(container)).containsExactly("d/x");
  }

  @Test
  void namesThatClimbOutOfTheTargetAreNotDownloaded() throws IOException {
    write("d/fine", SMALL);
    raw("PUT", container + "/d/%2E%2E/escaped", SMALL);
    assertRefused(swiftlet("cp", uri("d"), back), 1, "d/../escaped", "no path");
    assertThat(describe(scratch)).containsOnlyKeys("", "here", "back", "back/fine");
  }
}
