package dev.swiftlet.etl;

import static dev.swiftlet.etl.App.shell;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.etl.state.NodeState;
import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkflowTest {
  @TempDir Path scratch;
  private App app;

  @BeforeEach
  void create() throws IOException {
    app = new App(scratch);
  }

  @Test
  void theBranchesOfAForkRunAtTheSameTime() throws IOException {
    String meet =
        "touch %s; timeout 120 sh -c 'until test -e %s; do sleep 0.05; done'; s=$?; echo branch >>log; exit $s";
    app.nodes(
        "f",
        "<fork name='f'><path start='a'/><path start='b'/></fork><join name='j' to='c'/>"
            + shell("a", meet.formatted("a", "b"), "j", "fail")
            + shell("b", meet.formatted("b", "a"), "j", "fail")
            + shell("c", "echo joined >>log", "end", "fail"));
    assertThat(app.run().status()).isEqualTo(Status.SUCCEEDED);
    assertThat(app.lines("log")).containsExactly("branch", "branch", "joined");
  }

  @Test
  void decisionsSeeCapturedOutputAndFiles() throws IOException {
    app.write("data/part", "12345")
        .nodes(
            "a",
            shell("a", "echo count=7", "d", "fail")
                + """
                <decision name="d"><switch>
                <case to="fail">${wf:actionData('a')['count'] gt 10 or fs:exists(concat(dir, '/no*'))}</case>
                <case to="b">${fs:dirSize(concat(dir, '/data')) eq 5 and KB == 1024}</case>
                <default to="fail"/></switch></decision>
                """
                + shell(
                    "b",
                    "echo ${wf:name()} ${wf:transition('d')} ${wf:actionData('a')['count'] * 2} ${urlEncode('a b')} >log",
                    "end",
                    "fail"));
    assertThat(app.run().error()).isNull();
    assertThat(app.lines("log")).containsExactly("test b 14 a+b");
  }

  @Test
  void rerunRepeatsOnlyWhatFailedAndTheReportOfAFailure() throws IOException {
    app.nodes(
        "a",
        shell("a", "echo a >>log", "b", "tell")
            + shell("b", "echo b${wf:run()} >>log; ls fixed", "c", "tell")
            + shell("c", "echo c >>log", "end", "tell")
            + shell("tell", "echo told >>log", "fail", "fail"));
    RunState first = app.run();
    assertThat(first.status()).isEqualTo(Status.FAILED);
    assertThat(first.error()).startsWith("b: The program ended with exit code 2").contains("fixed");
    assertThat(app.rerun(first).status()).isEqualTo(Status.FAILED);
    app.write("fixed", "");
    assertThat(app.rerun(first).status()).isEqualTo(Status.SUCCEEDED);
    app.rerun(first);
    assertThat(app.lines("log")).containsExactly("a", "b0", "told", "b1", "told", "b2", "c");
    app.jobs.rerun(first.id(), Map.of(), List.of("a"));
    assertThat(app.lines("log")).endsWith("c", "a");
  }

  @Test
  void aDecisionStandsOnceWorkHasBegunOnIt() throws IOException {
    app.nodes(
        "d",
        "<decision name='d'><switch><case to='a'>${fs:exists(concat(dir, '/input'))}</case><default to='fail'/></switch></decision>"
            + shell("a", "rm input", "b", "fail")
            + shell("b", "ls fixed && echo b >log", "end", "fail"));
    RunState run = app.run();
    app.write("input", "");
    assertThat(app.rerun(run).error()).startsWith("b: ");
    app.write("fixed", "");
    assertThat(app.rerun(run).status()).isEqualTo(Status.SUCCEEDED);
    assertThat(app.lines("log")).containsExactly("b");
  }

  @Test
  void retriesStopAtTheirLimit() throws IOException {
    String action = shell("a", "echo try >>log; test $(wc -l <log) -ge 5", "end", "fail");
    app.nodes("a", action.replace("name=\"a\"", "name='a' retry-max='2' retry-interval='0'"));
    RunState run = app.run();
    assertThat(app.lines("log")).hasSize(3);
    assertThat(app.rerun(run).status()).isEqualTo(Status.SUCCEEDED);
    assertThat(app.lines("log")).hasSize(5);
  }

  @Test
  void aSubWorkflowResumesInTheMiddle() throws IOException {
    app.write(
            "child/workflow.xml",
            App.workflow(
                "a",
                shell("a", "echo ${word} >>log", "b", "fail")
                    + shell("b", "ls fixed", "end", "fail")))
        .nodes(
            "sub",
            """
            <action name="sub"><sub-workflow><app-path>${wf:appPath()}/child</app-path><propagate-configuration/>
            <configuration><property><name>word</name><value>hello</value></property></configuration>
            </sub-workflow><ok to="end"/><error to="fail"/></action>
            """);
    RunState run = app.run();
    assertThat(run.error()).startsWith("sub: b: ");
    app.write("fixed", "");
    assertThat(app.rerun(run).nodes())
        .filteredOn(node -> node.status() == Status.SUCCEEDED)
        .extracting(NodeState::name)
        .contains("sub", "sub/a", "sub/b");
    assertThat(app.lines("log")).containsExactly("hello");
  }

  @Test
  void aFileActionDoesNotDeleteWhatItAlreadyMoved() throws IOException {
    app.write("new/part", "new")
        .write("live/part", "old")
        .nodes(
            "swap",
            """
            <action name="swap"><fs><delete path="${dir}/live"/><move source="${dir}/new" target="${dir}/live"/>
            <chmod path="${dir}/missing" permissions="700"/><touchz path="${dir}/live/_DONE"/></fs>
            <ok to="end"/><error to="fail"/></action>
            """);
    RunState run = app.run();
    assertThat(run.error()).contains("workflow.xml:4: there is no");
    app.write("missing", "");
    assertThat(app.rerun(run).status()).isEqualTo(Status.SUCCEEDED);
    assertThat(app.lines("live/part")).containsExactly("new");
    assertThat(app.directory.resolve("live/_DONE")).isEmptyFile();
    assertThat(
            PosixFilePermissions.toString(
                Files.getPosixFilePermissions(app.directory.resolve("missing"))))
        .isEqualTo("rwx------");
  }

  @Test
  void passwordsReachTheScriptButNoFileOrProcessList() throws IOException {
    app.write(
            "run.sh",
            "#!/bin/bash\r\necho \"$2\" >\"$1/got\"\r\ncat /proc/$$/cmdline >\"$1/listed\"\r\necho \"denied for $2\" >&2\r\nexit 1\r\n")
        .nodes(
            "vault",
            shell("vault", "echo token=$(echo 9terces | rev)", "a", "fail")
                + """
                <action name="a"><shell><exec>run.sh</exec><argument>${dir}</argument>
                <argument>${dbPassword}/${wf:actionData('vault')['token']}</argument><file>run.sh</file></shell>
                <ok to="end"/><error to="fail"/></action>
                """);
    Map<String, String> password = Map.of("dbPassword", "hunter2<&>");
    RunState run = app.jobs.run(app.job(), password).getFirst();
    assertThat(run.error()).contains("denied for ********/********");
    assertThatThrownBy(() -> app.rerun(run)).hasMessageContaining("-DdbPassword held a password");
    Files.delete(app.directory.resolve("got"));
    app.jobs.rerun(run.id(), password, List.of());
    assertThat(app.lines("got")).containsExactly("hunter2<&>/secret9");
    assertThat(app.lines("listed").toString() + app.everythingWritten())
        .contains("run.sh")
        .doesNotContain("hunter2", "secret9");
  }

  @Test
  void theReportShowsErrorsAsText() throws IOException {
    RunState run =
        app.nodes("a", shell("a", "echo '<script>100%s</script>' >&2; false", "end", "fail")).run();
    assertThat(app.jobs.report(run.id()))
        .content()
        .contains("&lt;script&gt;100%s", "class=\"node failed\"")
        .doesNotContain("<script");
  }

  @Test
  void filesSavedOnWindowsGiveTheSameResult() throws IOException {
    app.write(
            "job.properties",
            "\uFEFF# a comment \\\r\n\r\nword : caf\\\r\n  é  \r\ndir="
                + app.directory
                + "\r\noozie.wf.application.path=/user/${user.name}/not-uploaded\r\n")
        .write(
            "workflow.xml",
            "\uFEFF"
                + App.workflow("a", shell("a", "echo ${word eq 'café'} >log", "end", "fail"))
                    .replace("\n", "\r\n"));
    assertThat(app.run().error()).isNull();
    assertThat(app.lines("log")).containsExactly("true");
  }
}
