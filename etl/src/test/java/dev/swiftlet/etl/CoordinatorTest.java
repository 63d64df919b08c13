package dev.swiftlet.etl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.swiftlet.etl.state.RunState;
import dev.swiftlet.etl.state.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CoordinatorTest {
  @TempDir Path scratch;
  private App app;

  @BeforeEach
  void create() throws IOException {
    app = new App(scratch);
    app.write(
            "job.properties",
            "oozie.coord.application.path=.\nend=2024-04-02T00:00Z\ndir=" + app.directory)
        .nodes(
            "a", App.shell("a", "test ! -e broken-${value} && echo ${value} >>log", "end", "fail"));
  }

  private void coordinator(String frequency, String zone, String data, String value)
      throws IOException {
    app.write(
        "coordinator.xml",
        """
        <coordinator-app name="nightly" frequency="%s" start="2024-03-29T05:00Z" end="${end}" timezone="%s" xmlns="uri:oozie:coordinator:0.4">
        %s<action><workflow><app-path>${dir}</app-path><configuration>
        <property><name>value</name><value>%s</value></property>
        </configuration></workflow></action></coordinator-app>
        """
            .formatted(frequency, zone, data, value));
  }

  private List<Status> run() {
    return app.jobs.run(app.job(), Map.of()).stream().map(RunState::status).toList();
  }

  @Test
  void catchesUpInOrderAndRunsEachPeriodOnce() throws IOException {
    coordinator(
        "${coord:days(1)}",
        "UTC",
        "",
        "${coord:formatTime(coord:dateOffset(coord:nominalTime(), -1, 'DAY'), 'MMdd')}");
    app.write("broken-0330", "");
    assertThat(run()).containsExactly(Status.SUCCEEDED, Status.SUCCEEDED, Status.FAILED);
    Files.delete(app.directory.resolve("broken-0330"));
    assertThat(run()).containsExactly(Status.SUCCEEDED, Status.SUCCEEDED);
    assertThat(app.store.list()).hasSize(4);
    org.apache.commons.io.FileUtils.deleteDirectory(app.store.home().resolve("runs").toFile());
    assertThat(run()).isEmpty();
    assertThat(app.lines("log")).containsExactly("0328", "0329", "0330", "0331");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "${coord:days(1)}|Europe/Paris|2024-04-02T00:00Z|29T05 30T05 31T04 01T04",
        "${coord:days(7)}|UTC|2024-04-13T00:00Z|29T05 05T05 12T05",
        "1440|Europe/Paris|2024-04-01T05:00Z|29T05 30T05 31T05",
        "0 2 * * MON,7|UTC|2024-04-07T00:00Z|30T02 01T02 06T02"
      })
  void followsItsSchedule(String frequency, String zone, String end, String times)
      throws IOException {
    coordinator(frequency, zone, "", "x");
    assertThat(app.jobs.plan(app.job(), Map.of("end", end)).periods())
        .extracting(time -> time.toString().substring(8, 13))
        .containsExactly(times.split(" "));
  }

  @Test
  void aPeriodOfTheFutureIsNotDue() throws IOException {
    coordinator("${coord:days(1)}", "UTC", "", "x");
    List<Instant> due = app.jobs.plan(app.job(), Map.of("end", "2999-01-01T00:00Z")).periods();
    assertThat(due.getLast()).isBetween(Instant.now().minus(Duration.ofHours(25)), Instant.now());
  }

  @Test
  void waitsForItsInput() throws IOException {
    coordinator(
        "${coord:days(1)}",
        "UTC",
        """
        <datasets><dataset name="d" frequency="${coord:days(1)}" initial-instance="2024-01-01T00:00Z" timezone="UTC">
        <uri-template>${dir}/${MONTH}${DAY}</uri-template></dataset></datasets>
        <input-events><data-in name="in" dataset="d"><start-instance>${coord:current(-1)}</start-instance>
        <end-instance>${coord:current(0)}</end-instance></data-in></input-events>
        """,
        "${replaceAll(coord:dataIn('in'), dir, '')}");
    app.write("0328/_SUCCESS", "").write("0329/_SUCCESS", "").write("0330/part", "");
    assertThat(run()).hasSize(1);
    assertThat(app.lines("log")).containsExactly("/0329,/0328");
    assertThat(app.console).last().asString().contains("waits for", "0330/_SUCCESS");
  }

  @Test
  void aMovedJobIsNeitherRepeatedNorTakenForAnother() throws IOException {
    coordinator("${coord:days(7)}", "UTC", "", "x");
    run();
    Path moved = Files.move(app.job(), app.directory.resolve("moved.properties"));
    assertThatThrownBy(() -> app.jobs.run(moved, Map.of()))
        .hasMessageContaining("swiftlet.coordinator.id=nightly");
    assertThat(app.jobs.run(moved, Map.of("swiftlet.coordinator.id", "nightly"))).isEmpty();
  }
}
