package dev.swiftlet.it.connector.user;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.it.Lab;
import dev.swiftlet.it.connector.OnLab;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hadoop's own commands and jobs, each in a new JVM outside the checkout. */
class HadoopCommandTest extends OnLab {
  @TempDir java.nio.file.Path home;

  @Test
  void hadoop35WithSwiftAsItsDefault() throws Exception {
    useEverything("3.5.0", true);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"3.3.4, false", "3.4.3, true"})
  void otherReleases(String release, boolean asDefault) throws Exception {
    useEverything(release, asDefault);
  }

  private void useEverything(String release, boolean asDefault) throws Exception {
    String uri = "swift://" + container + ".lab";
    Map<String, String> settings = new HashMap<>(Lab.settings());
    settings.put("fs.defaultFS", asDefault ? uri : "file:///");
    Hadoop hadoop = new Hadoop(home, release, settings);
    String root = asDefault ? "" : uri;
    useShell(hadoop, root);
    runJobs(hadoop, root);
    copyBothWays(hadoop, uri);
  }

  private void useShell(Hadoop hadoop, String root) throws Exception {
    byte[] content = bytes(1, 5_000_000);
    Files.write(home.resolve("local.bin"), content);
    String file = root + "/d/moved";
    for (String command :
        List.of(
            "-mkdir " + root + "/d",
            "-put local.bin " + root + "/d",
            "-cp " + root + "/d/local.bin " + root + "/d/copy",
            "-mv " + root + "/d/copy " + file,
            "-chmod 640 " + file,
            "-chown ann:staff " + file,
            "-touch -t 20200102:030405 " + file,
            "-setfattr -n user.k -v v " + file,
            "-get " + file + " back.bin",
            "-rm " + root + "/d/local.bin")) {
      hadoop.fs(command);
    }
    assertThat(Files.readAllBytes(home.resolve("back.bin"))).isEqualTo(content);
    assertThat(hadoop.fs("-ls " + root + "/d"))
        .containsPattern(
            "Found 1 items\n-rw-r----- +1 ann staff +5000000 2020-01-02 03:04 .*/d/moved");
    assertThat(hadoop.fs("-du -s " + root + "/d")).startsWith("5000000 ");
    assertThat(hadoop.fs("-stat %b,%a,%F " + file)).isEqualTo("5000000,640,regular file\n");
    assertThat(fs.getXAttr(at("d/moved"), "user.k")).containsExactly('v');
  }

  private void runJobs(Hadoop hadoop, String root) throws Exception {
    write(fs, "text/a", "b a\nb\n".getBytes(UTF_8));
    hadoop.run("examples.WordCount", root + "/text " + root + "/counts");
    assertThat(hadoop.fs("-cat " + root + "/counts/part-*")).isEqualTo("a\t1\nb\t2\n");
    assertThat(new String(read(fs, "counts/_SUCCESS"), UTF_8))
        .contains("\"committer\":\"swiftlet\"");
    hadoop.run(
        "streaming.HadoopStreaming",
        "-input " + root + "/text -output " + root + "/sorted -mapper cat -reducer cat");
    assertThat(new String(read(fs, "sorted/part-00000"), UTF_8)).isEqualTo("b\t\nb a\t\n");
    hadoop.run("examples.terasort.TeraGen", "60000 " + root + "/tera/in");
    hadoop.run(
        "examples.terasort.TeraSort",
        "-Dmapreduce.job.reduces=2 " + root + "/tera/in " + root + "/tera/out");
    hadoop.run("examples.terasort.TeraValidate", root + "/tera/out " + root + "/tera/report");
    assertThat(new String(read(fs, "tera/report/part-r-00000"), UTF_8)).matches("checksum\t\\w+\n");
    assertThat(
            fs.getContentSummary(at("tera/out/part-r-00000")).getLength()
                + fs.getFileStatus(at("tera/out/part-r-00001")).getLen())
        .isEqualTo(6_000_000);
  }

  private void copyBothWays(Hadoop hadoop, String uri) throws Exception {
    try (MiniDFSCluster hdfs =
        new MiniDFSCluster.Builder(new Configuration(), home.resolve("hdfs").toFile()).build()) {
      String checked = "-Ddfs.checksum.combine.mode=COMPOSITE_CRC ";
      hadoop.run("tools.DistCp", checked + uri + "/d " + hdfs.getURI() + "/d");
      hadoop.run("tools.DistCp", checked + hdfs.getURI() + "/d " + uri + "/back");
      assertThat(read(fs, "back/moved")).isEqualTo(read(fs, "d/moved"));
      assertThat(
              hadoop
                  .fs(checked + "-checksum " + hdfs.getURI() + "/d/moved " + uri + "/back/moved")
                  .lines()
                  .map(line -> line.split("\t", 2)[1])
                  .distinct())
          .hasSize(1)
          .allMatch(sum -> sum.startsWith("COMPOSITE-CRC32C"));
    }
  }
}
