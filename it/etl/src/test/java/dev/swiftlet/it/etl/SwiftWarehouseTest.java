package dev.swiftlet.it.etl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.swiftlet.etl.durable.Threads;
import dev.swiftlet.it.Lab;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Hive and Spark do to a warehouse's files, done on Swift. */
class SwiftWarehouseTest {
  private final String container = Lab.newContainer();
  private final String root = "swift://" + container + ".lab";

  @Test
  void siblingPartitionsCanBeReplacedAtTheSameTime() throws IOException {
    FileSystem fs = new Path(root).getFileSystem(Bench.engine().conf(Map.of()));
    CyclicBarrier together = new CyclicBarrier(2);
    List<Boolean> renamed =
        Threads.map(
            List.of(1, 2),
            2,
            month -> {
              Path staged = new Path("/staging/month=" + month);
              Path partition = new Path("/table/year=2024/month=" + month);
              fs.create(new Path(staged, "part")).close();
              fs.mkdirs(partition);
              together.await();
              fs.delete(partition, true);
              together.await();
              return fs.rename(staged, partition);
            });
    assertThat(renamed).containsExactly(true, true);
    assertThat(fs.globStatus(new Path("/table/*/*/part"))).hasSize(2);

    fs.delete(new Path("/table/year=2024/month=1"), true);
    fs.delete(new Path("/table"), true);
    fs.mkdirs(new Path("/staging"));
    assertThat(fs.rename(new Path("/staging"), new Path("/table/year=2024/month=1"))).isFalse();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TEXTFILE", "PARQUET"})
  void partitionsAreAppendedToAndOverwrittenAndNothingIsLeftBehind(String format)
      throws IOException {
    String script =
        """
        CREATE DATABASE on_FORMAT LOCATION 'ROOT/db'; USE on_FORMAT;
        CREATE TABLE t (n INT) PARTITIONED BY (year INT, month INT) STORED AS FORMAT;
        INSERT INTO t VALUES (1, 2024, 1), (2, 2024, 2), (3, 2025, 1);
        INSERT OVERWRITE TABLE t PARTITION (year, month) SELECT n + 10, year, month FROM t WHERE year = 2024;
        SELECT * FROM t ORDER BY n;
        """;
    assertThat(Bench.sql(script.replace("FORMAT", format).replace("ROOT", root)))
        .containsExactly("3|2025|1", "11|2024|1", "12|2024|2");
    assertThat(Bench.objects(container))
        .contains("db/t/year=2024/month=2/part-")
        .doesNotContain("staging", "swiftlet", "_temporary");
  }
}
