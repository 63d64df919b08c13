package dev.swiftlet.it.connector.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.client.task.Parallel;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import dev.swiftlet.it.proxy.LaggingListings;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListingTest extends OnLab {
  private static final List<String> ODD_NAMES =
      List.of(
          "a b",
          "a+b",
          "100%",
          "%41",
          "q?x=1&y",
          "#",
          "c:d",
          "naïve",
          "日本",
          "\uD83D\uDE00",
          "\uFFFD",
          "tab\t",
          " lead",
          "trail ",
          "quo\"te'",
          "back\\slash",
          "*",
          "[x]",
          "{y}",
          "...",
          "a;b",
          "~",
          "<x>");

  @Test
  void oddNamesAreWrittenListedRenamedAndDeleted() throws IOException {
    for (String name : ODD_NAMES) {
      write(fs, "d/" + name + "/" + name, name.getBytes(UTF_8));
    }
    write(fs, "d/large %2F+é", LARGE);
    FileSystem other = bystander();
    assertThat(other.rename(at("d"), at("é +%"))).isTrue();
    assertThat(names(fs.listStatus(at("é +%"))))
        .containsAll(ODD_NAMES)
        .hasSize(ODD_NAMES.size() + 1);
    for (String name : ODD_NAMES) {
      assertThat(read(fs, "é +%/" + name + "/" + name)).isEqualTo(name.getBytes(UTF_8));
    }
    assertThat(read(fs, "é +%/large %2F+é")).isEqualTo(LARGE);
    other.delete(at("é +%"), true);
    assertThat(Lab.list(container)).isEmpty();
    assertThat(uploads()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void shortPagesAndPagesThatEndInAFolderLoseAndRepeatNothing(int pageSize) throws IOException {
    List<String> keys = List.of("d/a", "d/b-x", "d/b/1", "d/b/2", "d/b0", "d/c/e/1", "d/z");
    keys.forEach(key -> putObject(key, SMALL));
    wire.set(call -> {
      if (call.isListing() && !call.query("limit").equals("1")) {
        call.target = call.target.replaceAll("&limit=\\d+", "") + "&limit=" + pageSize;
      }
      return call.forward();
    });
    assertThat(names(fs.listStatus(at("d")))).containsExactly("a", "b", "b-x", "b0", "c", "z");
    assertThat(files(fs, "d")).isEqualTo(keys);
    assertThat(fs.getContentSummary(at("d")).getDirectoryCount()).isEqualTo(4);
  }

  @Test
  void aClientSeesItsOwnChangesWhileListingsLag() throws IOException {
    for (String key : List.of("d/gone", "d/kept", "d/old/x", "d/replaced")) {
      putObject(key, SMALL);
    }
    LaggingListings lag = new LaggingListings();
    lag.freeze(container);
    wire.set(lag::apply);
    write(fs, "d/new/large", LARGE);
    write(fs, "d/replaced", LARGE);
    fs.delete(at("d/gone"), false);
    fs.delete(at("d/old"), true);
    assertThat(names(fs.listStatus(at("d")))).containsExactly("kept", "new", "replaced");
    assertThat(fs.getContentSummary(at("d")).getLength())
        .isEqualTo(SMALL.length + 2L * LARGE.length);
    assertThat(read(client(), "d/new/large")).isEqualTo(LARGE);
    assertThat(fs.rename(at("d"), at("e"))).isTrue();
    assertThat(fs.exists(at("d"))).isFalse();
    assertThat(files(bystander(), "")).containsExactly("e/kept", "e/new/large", "e/replaced");
    assertThat(read(bystander(), "e/replaced")).isEqualTo(LARGE);
  }

  @Test
  void aNameThatOnlyTheListingHasBreaksNothing() throws IOException {
    putObject("d/ghost", SMALL);
    putObject("d/real", SMALL);
    LaggingListings lag = new LaggingListings();
    lag.freeze(container);
    wire.set(lag::apply);
    Lab.send("DELETE", container + "/d/ghost", new byte[0]);
    assertThatThrownBy(() -> fs.open(at("d/ghost"))).isInstanceOf(FileNotFoundException.class);
    assertThat(names(fs.listStatus(at("d")))).contains("real");
    assertThat(fs.rename(at("d"), at("e")) && fs.delete(at("e"), true)).isTrue();
    assertThat(Lab.list(container)).isEmpty();
  }

  @Test
  void globsMatchWhatTheyMatchOnALocalDisk(@TempDir java.nio.file.Path disk) throws IOException {
    FileSystem local = FileSystem.getLocal(new Configuration()).getRaw();
    for (String key :
        List.of(
            "t/part-00000.csv",
            "t/part-00001.csv",
            "t/part-00002.csv",
            "t/y=1/d=1/a",
            "t/y=1/d=2/b",
            "t/y=2/d=1/a",
            "t/y=2/a",
            "t/y",
            "ta/y=1/a")) {
      putObject(key, SMALL);
      write(local, disk.toString().substring(1) + "/" + key, SMALL);
    }
    List<String> patterns =
        new ArrayList<>(
            List.of("t/part-0000[0-1]*", "{t/y=1,ta}/*", "t/{y,y}", "t/none", "t/y\\=1"));
    List<String> steps = List.of("*", "y*", "y=?", "d=[^1]", "{a,d=1}", "a", "y=1", "none");
    Random random = new Random(1);
    while (patterns.size() < 50) {
      patterns.add(
          List.of("t/", "t*/", "*/").get(random.nextInt(3))
              + random
                  .ints(1 + random.nextInt(3), 0, steps.size())
                  .mapToObj(steps::get)
                  .collect(joining("/")));
    }
    for (String pattern : patterns) {
      assertThat(describe(fs.globStatus(at(pattern)), ""))
          .as(pattern)
          .isEqualTo(describe(local.globStatus(new Path(disk + "/" + pattern)), disk.toString()));
    }
  }

  private static String describe(FileStatus[] matches, String root) {
    return matches == null
        ? "no such path"
        : Stream.of(matches)
            .map(match ->
                match.getPath().toUri().getPath().substring(root.length())
                    + (match.isDirectory() ? "/" : ""))
            .collect(joining(" "));
  }

  @Test
  @Tag("slow")
  void aFolderOfMoreThanTenThousandIsListedOnceEachAndDeleted() throws IOException {
    List<String> keys = IntStream.range(10_000, 20_050).mapToObj(i -> "d/" + i).toList();
    Parallel.forEach(keys, 8, key -> putObject(key, new byte[1]));
    assertThat(files(fs, "d")).isEqualTo(keys);
    assertThat(fs.listStatus(at("d")).length).isEqualTo(keys.size());
    bystander().delete(at("d"), true);
    assertThat(Lab.list(container)).isEmpty();
  }
}
