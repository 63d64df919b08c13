package dev.swiftlet.etl.serve;

import dev.swiftlet.etl.sql.TextRows;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hive.service.rpc.thrift.TBinaryColumn;
import org.apache.hive.service.rpc.thrift.TBoolColumn;
import org.apache.hive.service.rpc.thrift.TByteColumn;
import org.apache.hive.service.rpc.thrift.TCLIServiceConstants;
import org.apache.hive.service.rpc.thrift.TColumn;
import org.apache.hive.service.rpc.thrift.TColumnDesc;
import org.apache.hive.service.rpc.thrift.TDoubleColumn;
import org.apache.hive.service.rpc.thrift.TI16Column;
import org.apache.hive.service.rpc.thrift.TI32Column;
import org.apache.hive.service.rpc.thrift.TI64Column;
import org.apache.hive.service.rpc.thrift.TPrimitiveTypeEntry;
import org.apache.hive.service.rpc.thrift.TRowSet;
import org.apache.hive.service.rpc.thrift.TStringColumn;
import org.apache.hive.service.rpc.thrift.TTableSchema;
import org.apache.hive.service.rpc.thrift.TTypeDesc;
import org.apache.hive.service.rpc.thrift.TTypeEntry;
import org.apache.hive.service.rpc.thrift.TTypeQualifierValue;
import org.apache.hive.service.rpc.thrift.TTypeQualifiers;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A result, which is sent column by column in batches. */
record Rows(StructType schema, Iterator<Row> rest) {
  private static final long MOST_PER_BATCH = 10_000;

  static Rows of(Dataset<Row> rows) {
    if (rows.schema().isEmpty()) {
      return new Rows(rows.schema(), Collections.emptyIterator());
    }
    Iterator<Row> all =
        TextRows.of(rows, type -> SqlType.of(type).travelsAsItself()).toLocalIterator();
    boolean _ = all.hasNext(); // A query fails here, and not at its first fetch.
    return new Rows(rows.schema(), all);
  }

  /** Rows under columns written as in CREATE TABLE. Values missing at a row's end are NULL. */
  static Rows of(String columns, Stream<@Nullable Object[]> rows) {
    StructType schema = StructType.fromDDL(columns);
    return new Rows(
        schema,
        rows.map(row -> RowFactory.create(Arrays.copyOf(row, schema.size()))).toList().iterator());
  }

  TTableSchema describe() {
    TTableSchema table = new TTableSchema(new ArrayList<>());
    for (StructField field : schema.fields()) {
      TPrimitiveTypeEntry type = new TPrimitiveTypeEntry(SqlType.of(field.dataType()).thrift());
      if (field.dataType() instanceof DecimalType decimal) {
        type.setTypeQualifiers(
            new TTypeQualifiers(
                Map.of(
                    TCLIServiceConstants.PRECISION,
                        TTypeQualifierValue.i32Value(decimal.precision()),
                    TCLIServiceConstants.SCALE, TTypeQualifierValue.i32Value(decimal.scale()))));
      }
      table.addToColumns(
          new TColumnDesc(
              field.name(),
              new TTypeDesc(List.of(TTypeEntry.primitiveEntry(type))),
              table.getColumnsSize() + 1));
    }
    return table;
  }

  TRowSet next(long most) {
    List<Row> batch = new ArrayList<>();
    while (batch.size() < Math.min(most, MOST_PER_BATCH) && rest.hasNext()) {
      batch.add(rest.next());
    }
    TRowSet set = new TRowSet(0, List.of());
    set.setColumns(
        IntStream.range(0, schema.size())
            .mapToObj(i -> column(batch, i, schema.fields()[i].dataType()))
            .toList());
    return set;
  }

  private static TColumn column(List<Row> batch, int index, DataType type) {
    BitSet missing = new BitSet();
    IntStream.range(0, batch.size())
        .filter(row -> batch.get(row).isNullAt(index))
        .forEach(missing::set);
    ByteBuffer nulls = ByteBuffer.wrap(Arrays.copyOf(missing.toByteArray(), batch.size() / 8 + 1));
    Stream<Optional<Object>> cells = batch.stream().map(row -> Optional.ofNullable(row.get(index)));
    return switch (SqlType.of(type)) {
      case BOOLEAN ->
          TColumn.boolVal(
              new TBoolColumn(cells.map(cell -> (Boolean) cell.orElse(false)).toList(), nulls));
      case TINYINT -> TColumn.byteVal(new TByteColumn(numbers(cells, Number::byteValue), nulls));
      case SMALLINT -> TColumn.i16Val(new TI16Column(numbers(cells, Number::shortValue), nulls));
      case INT -> TColumn.i32Val(new TI32Column(numbers(cells, Number::intValue), nulls));
      case BIGINT -> TColumn.i64Val(new TI64Column(numbers(cells, Number::longValue), nulls));
      // Through text, so that a FLOAT of 0.1 does not arrive as 0.10000000149.
      case FLOAT, DOUBLE ->
          TColumn.doubleVal(
              new TDoubleColumn(
                  numbers(cells, number -> Double.valueOf(number.toString())), nulls));
      case BINARY ->
          TColumn.binaryVal(
              new TBinaryColumn(
                  cells.map(cell -> ByteBuffer.wrap((byte[]) cell.orElse(new byte[0]))).toList(),
                  nulls));
      default ->
          TColumn.stringVal(
              new TStringColumn(cells.map(cell -> (String) cell.orElse("")).toList(), nulls));
    };
  }

  private static <T> List<T> numbers(Stream<Optional<Object>> cells, Function<Number, T> convert) {
    return cells.map(cell -> convert.apply((Number) cell.orElse(0))).toList();
  }
}
