package dev.swiftlet.it.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class FsckTest extends WithContainer {
  private void assertDamaged(String file, String problem, String... options) {
    Command fsck =
        options.length == 0 ? swiftlet("fsck", uri("")) : swiftlet("fsck", uri(""), options[0]);
    assertThat(fsck.out()).as(fsck.err()).contains(uri(file) + ": ", problem, "Damaged: 1.");
    assertThat(fsck.exit()).isEqualTo(1);
  }

  private void putDynamic(String key, String prefix, int... numbers) {
    raw("PUT", segments, NOTHING);
    for (int number : numbers) {
      raw("PUT", segments + "/" + prefix + "0000000" + number, bytes(number, 10));
    }
    raw("PUT", container + "/" + key, NOTHING, "X-Object-Manifest", segments + "/" + prefix);
  }

  @Test
  void soundFilesOfEveryKindPassAndNothingIsWritten() throws Exception {
    write("d/own", LARGE);
    write("d/small", bytes(1, 10));
    putForeignLarge("d/static", LARGE);
    putDynamic("d/dynamic", "dynamic/1700000000.25/20/10/", 0, 1);
    raw("PUT", container + "/d//odd", LARGE);
    proxy.set(call -> call.isWrite() ? Answer.page(400) : call.forward());
    assertThat(swiftlet("fsck", uri("d"), "--read").succeeded())
        .isEqualTo(uri("d//odd") + ": not checked, as no path names it\nFiles: 4. Damaged: 0.\n");
    assertThat(json(swiftlet("fsck", uri("d/own"), "--json").succeeded()).get("files").asInt())
        .isEqualTo(1);
    assertRefused(swiftlet("fsck", uri("nothing")), 1, "No such file");
  }

  @Test
  void aMissingShortOrAlteredSegmentIsFound() throws IOException {
    write("file", LARGE);
    String second = segments + "/" + storedSegments().get(1);
    raw("PUT", second, bytes(9, 64 << 10));
    assertDamaged("file", "other content");
    raw("PUT", second, bytes(9, 10));
    assertDamaged("file", second + " has 10 bytes, not 65536");
    raw("DELETE", second, NOTHING);
    assertDamaged("file", second + " is missing");
  }

  @Test
  void aMissingPinIsFound() throws IOException {
    write("file", LARGE);
    raw("DELETE", segments + "/" + Lab.list(segments).get(0), NOTHING);
    assertDamaged("file", "pin is missing");
  }

  @Test
  void anotherToolsMissingSegmentIsFound() {
    putForeignLarge("file", LARGE);
    raw("DELETE", segments + "/file/1", NOTHING);
    assertDamaged("file", "is missing");
  }

  @Test
  void aDynamicObjectThatGotShorterIsFound() {
    putDynamic("file", "gap/", 0, 1, 3);
    assertDamaged("file", "segment number 2");
    putDynamic("file", "file/1700000000.25/30/10/", 0, 1);
    assertDamaged("file", "have 20 bytes, not 30");
    putDynamic("file", "none/");
    assertDamaged("file", "no segments");
  }

  @Test
  void readingFindsWrongBytes() throws IOException {
    write("file", bytes(1, 100));
    proxy.set(call -> {
      Answer answer = call.forward();
      if (call.toString().equals("GET file")) {
        answer.body[50] ^= 1;
      }
      return answer;
    });
    swiftlet("fsck", uri("")).succeeded();
    assertDamaged("file", "checksum", "--read");
  }

  @Test
  void aFileThatIsDeletedMeanwhileIsNotDamaged() throws IOException {
    write("file", LARGE);
    String last = storedSegments().get(2);
    proxy.inject(
        1,
        call -> call.key().equals(last),
        call -> {
          raw("DELETE", container + "/file", NOTHING);
          raw("DELETE", segments + "/" + last, NOTHING);
          return call.forward();
        });
    assertThat(swiftlet("fsck", uri("")).succeeded()).contains("Damaged: 0.");
    assertThat(storedSegments()).hasSize(2);
  }
}
