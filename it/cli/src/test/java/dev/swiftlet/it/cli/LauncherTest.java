package dev.swiftlet.it.cli;

import static dev.swiftlet.it.cli.Trees.put;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.swiftlet.it.Command;
import dev.swiftlet.it.Java;
import dev.swiftlet.it.Lab;
import dev.swiftlet.it.proxy.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The distribution in a new place, run from a shell with only the swift command's variables. */
class LauncherTest extends WithContainer {
  private static final Duration LIMIT = Duration.ofMinutes(5);

  @TempDir static Path home;
  @TempDir Path work;

  /** A quick build makes no archive, but the directory that it would hold. */
  @BeforeAll
  static void install() throws Exception {
    String version = System.getProperty("swiftlet.version");
    Path built = Command.root().resolve("cli/target");
    String unpack =
        System.getProperty("quick") == null
            ? "tar -xf \"$0/swiftlet-$1.tar\" && mv swiftlet-$1 'my apps'"
            : "cp -r \"$0/swiftlet\" 'my apps'";
    String script = unpack + " && mkdir bin && ln -s '../my apps/bin/swiftlet' bin";
    var shell = new ProcessBuilder("bash", "-c", script, built.toString(), version);
    Command.run(shell.directory(home.toFile()), LIMIT).succeeded();
  }

  private ProcessBuilder typing(String line) {
    ProcessBuilder shell = new ProcessBuilder("bash", "-ec", line).directory(work.toFile());
    var variables = shell.environment();
    variables.keySet().retainAll(List.of("PATH", "JAVA_HOME"));
    variables.put("PATH", home.resolve("bin") + ":" + variables.get("PATH"));
    variables.put("HOME", home.toString());
    variables.put("ST_AUTH", Lab.authUrl(proxy.port()));
    variables.put("ST_USER", Lab.USER);
    variables.put("ST_KEY", Lab.PASSWORD);
    variables.put("C", "swift://" + container);
    return shell;
  }

  private Command type(String line) throws Exception {
    return Command.run(typing(line), LIMIT);
  }

  private Process runUntil(CountDownLatch reached, String line) throws Exception {
    Process process = typing("exec " + line).start();
    for (long waited = 0; !reached.await(1, TimeUnit.SECONDS); waited++) {
      if (!process.isAlive() || waited > LIMIT.toSeconds()) {
        process.toHandle().destroyForcibly();
        fail(new String(process.getErrorStream().readAllBytes(), UTF_8));
      }
    }
    return process;
  }

  @Test
  void hadoopsShellNeedsNoHadoop() throws Exception {
    Command session =
        type(
            """
            echo grüße | swiftlet fs -put - $C/d/ü
            swiftlet fs -D fs.swift.blocksize=1m -ls -R $C/
            swiftlet fs -cat "$C/d/*"
            """);
    assertThat(session.succeeded()).contains(" 8 ", "/d/ü\n").endsWith("grüße\n");
    assertThat(session.err()).isEmpty();
    assertThat(home.resolve(".cache/swiftlet")).isDirectoryContaining("glob:**/fs-*.jsa");
    assertThat(type("swiftlet fs -cat $C/nothing").exit()).isEqualTo(1);
    assertThat(type("swiftlet fs -nonsense"))
        .matches(it -> it.exit() == 2 && it.err().contains("Usage: swiftlet fs"));
  }

  @Test
  void helpAndCompletionKnowTheCommands() throws Exception {
    String said =
        type("""
        swiftlet fs --help
        source <(swiftlet completion)
        set +e
        COMP_WORDS=(swiftlet gc --old) COMP_CWORD=2 COMP_LINE='swiftlet gc --old'
        _complete_swiftlet
        echo "${COMPREPLY[@]}"
        """)
            .succeeded();
    assertThat(said).startsWith("Usage: swiftlet fs").endsWith("--older-than\n");
  }

  @Test
  void anOlderJavaIsNamedAsTheCause() throws Exception {
    Command listing = type("JAVA_HOME='" + Java.V17.home() + "' swiftlet fs -ls $C/");
    assertThat(listing.err()).contains("is older than Java 25", "set JAVA_HOME");
    assertThat(listing.exit()).isEqualTo(1);
  }

  @Test
  void theDoctorNamesAHostThatIsUnknown() throws Exception {
    // With a hosts file, Java asks no name server.
    Command doctor =
        type(
            "touch hosts; ST_AUTH=http://typo/auth/v1.0 SWIFTLET_OPTS=-Djdk.net.hosts.file=hosts"
                + " swiftlet doctor $C");
    assertThat(doctor.out()).containsPattern("failed +dns +typo is not known here. Check ST_AUTH");
    assertThat(doctor.exit()).isEqualTo(1);
  }

  @Test
  void aKilledSyncContinuesWhereItStopped() throws Exception {
    for (int i = 0; i < 10; i++) {
      write("d/f" + i, bytes(i, 100));
    }
    CountDownLatch reached = new CountDownLatch(1);
    proxy.set(call -> {
      Answer answer = call.forward();
      if (call.key().equals("d/f6")) {
        reached.countDown();
        return answer.stallAfter(50);
      }
      return answer;
    });
    runUntil(reached, "swiftlet sync --parallel 1 $C/d d").destroyForcibly().waitFor();
    proxy.heal();
    assertThat(type("swiftlet sync $C/d d").succeeded()).contains("Copied: 4 ", "Unchanged: 6.");
    assertThat(Trees.describe(work.resolve("d"))).hasSize(11);
    assertThat(work.resolve("d/f6")).hasBinaryContent(bytes(6, 100));
  }

  @Test
  void aTerminatedUploadLeavesNothing() throws Exception {
    put(work, "big", bytes(1, 8 << 20));
    CountDownLatch reached = new CountDownLatch(1);
    proxy.set(call -> {
      if (call.method.equals("PUT") && call.key().contains("/seg.")) {
        reached.countDown();
        Thread.sleep(700);
      }
      return call.forward();
    });
    Process cp = runUntil(reached, "swiftlet cp -Dfs.swift.partsize=16k big $C/");
    cp.toHandle().destroy();
    assertThat(cp.waitFor()).isEqualTo(128 + 15);
    assertThat(Lab.list(container)).isEmpty();
    assertThat(Lab.list(segments)).isEmpty();
  }

  @Test
  void eachOfOurClassesIsInOneJar() throws IOException {
    List<String> classes = new ArrayList<>();
    try (Stream<Path> files = Files.list(home.resolve("my apps/lib"))) {
      for (Path file : files.filter(each -> each.toString().endsWith(".jar")).toList()) {
        try (JarFile jar = new JarFile(file.toFile())) {
          jar.stream()
              .map(JarEntry::getName)
              .filter(name -> name.matches("dev/swiftlet/.*\\.class"))
              .forEach(classes::add);
        }
      }
    }
    assertThat(classes).contains("dev/swiftlet/client/Container.class").doesNotHaveDuplicates();
  }
}
