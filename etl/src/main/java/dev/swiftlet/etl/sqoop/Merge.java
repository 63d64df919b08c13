package dev.swiftlet.etl.sqoop;

import dev.swiftlet.etl.format.RowReader;
import dev.swiftlet.etl.format.RowWriter;
import dev.swiftlet.etl.jdbc.Column;
import dev.swiftlet.etl.jdbc.Kind;
import dev.swiftlet.etl.jdbc.Values;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.api.java.JavaPairRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import scala.Tuple2;

/** For --merge-key: rewrites the old files without the rows whose key was imported again. */
record Merge(Mapper mapper, List<Integer> keys, SerializableConfiguration conf)
    implements Serializable {
  /** The files with the old rows that stay. */
  List<String> survivors(JavaSparkContext spark, List<String> oldFiles, List<String> newFiles) {
    return rows(spark, oldFiles)
        .subtractByKey(rows(spark, newFiles).mapValues(row -> true), oldFiles.size())
        .values()
        .coalesce(newFiles.size())
        .mapPartitionsWithIndex(this::write, false)
        .collect();
  }

  private JavaPairRDD<String, Object[]> rows(JavaSparkContext spark, List<String> files) {
    return spark
        .parallelize(files, files.size())
        .flatMap(this::read)
        .mapToPair(row -> new Tuple2<>(key(row), row));
  }

  private String key(Object[] row) {
    return Arrays.deepToString(
        keys.stream()
            .map(place ->
                row[place] instanceof String text ? text.length() + ":" + text : row[place])
            .toArray());
  }

  private Iterator<Object[]> read(String file) throws IOException {
    RowReader reader =
        RowReader.open(
            new Path(file), mapper.columns(), mapper.layout().delimiters(), conf.value());
    return Stream.generate(() -> next(reader))
        .takeWhile(Optional::isPresent)
        .map(Optional::get)
        .iterator();
  }

  private Optional<Object[]> next(RowReader reader) {
    try {
      @Nullable Object[] row = reader.next();
      if (row == null) {
        reader.close();
        return Optional.empty();
      }
      for (int i = 0; i < row.length; i++) {
        Column column = mapper.columns().get(i);
        Object value = row[i];
        if (value instanceof String text && column.kind() == Kind.BINARY) {
          row[i] = Values.decode(text);
        } else if (value != null && column.kind() != Kind.BINARY) {
          row[i] = Values.text(value, column);
        }
      }
      return Optional.of(row);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Iterator<String> write(int number, Iterator<Object[]> rows) throws IOException {
    Path file = mapper.layout().newFile(new Path(mapper.staging()), number, conf.value());
    try (RowWriter writer = mapper.layout().create(file, mapper.columns(), conf.value())) {
      while (rows.hasNext()) {
        writer.write(rows.next());
      }
    }
    return List.of(file.toString()).iterator();
  }
}
