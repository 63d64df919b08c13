package dev.swiftlet.etl.jdbc;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.input.BadInput;
import java.io.Serializable;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A column of a table or query.
 *
 * @param kind what it is imported as
 * @param source what it is in the database
 * @param typeName the database's name for its type
 */
public record Column(
    String name,
    Kind kind,
    Kind source,
    String typeName,
    int precision,
    int scale,
    boolean nullable)
    implements Serializable {

  public static List<Column> of(ResultSetMetaData meta) throws SQLException {
    List<Column> columns = new ArrayList<>();
    for (int i = 1; i <= meta.getColumnCount(); i++) {
      Kind kind = kind(meta, i);
      columns.add(
          new Column(
              meta.getColumnLabel(i),
              kind,
              kind,
              meta.getColumnTypeName(i),
              kind == Kind.UNSIGNED_LONG ? 20 : meta.getPrecision(i),
              meta.getScale(i),
              meta.isNullable(i) != ResultSetMetaData.columnNoNulls));
    }
    return columns;
  }

  /** The column of that name, in any letter case, or an error that blames the flag. */
  public static Column named(String name, List<Column> columns, String flag) {
    return find(name, columns)
        .orElseThrow(() ->
            new BadInput(
                "%s names %s, but the columns are: %s."
                    .formatted(
                        flag, name, columns.stream().map(Column::name).collect(joining(", ")))));
  }

  public static Optional<Column> find(String name, List<Column> columns) {
    String bare = name.strip().replaceAll("^[`\"]|[`\"]$", "");
    return Stream.concat(
            columns.stream().filter(column -> column.name.equals(bare)),
            columns.stream().filter(column -> column.name.equalsIgnoreCase(bare)))
        .findFirst();
  }

  public Column as(Kind other) {
    return new Column(name, other, source, typeName, precision, scale, nullable);
  }

  /** True if Hive's and Parquet's DECIMAL can hold every value. */
  public boolean fitsDecimal() {
    return precision >= 1 && precision <= 38 && scale >= 0 && scale <= precision;
  }

  private static Kind kind(ResultSetMetaData meta, int i) throws SQLException {
    // The names in capitals are MySQL's, the others PostgreSQL's.
    return switch (meta.getColumnTypeName(i)) {
      case "BIT" -> meta.getPrecision(i) == 1 ? Kind.BOOLEAN : Kind.UNSIGNED_LONG;
      case "YEAR" -> Kind.INT;
      case "bit", "money", "timetz" -> Kind.TEXT;
      default ->
          switch (meta.getColumnType(i)) {
            case Types.BOOLEAN, Types.BIT -> Kind.BOOLEAN;
            case Types.TINYINT -> meta.isSigned(i) ? Kind.TINYINT : Kind.INT;
            case Types.SMALLINT -> Kind.INT;
            case Types.INTEGER -> meta.isSigned(i) ? Kind.INT : Kind.LONG;
            case Types.BIGINT ->
                meta.getColumnTypeName(i).equals("BIGINT UNSIGNED")
                    ? Kind.UNSIGNED_LONG
                    : Kind.LONG;
            case Types.REAL -> Kind.FLOAT;
            case Types.FLOAT, Types.DOUBLE -> Kind.DOUBLE;
            case Types.DECIMAL, Types.NUMERIC -> Kind.DECIMAL;
            case Types.DATE -> Kind.DATE;
            case Types.TIME -> Kind.TIME;
            case Types.TIMESTAMP, Types.TIMESTAMP_WITH_TIMEZONE -> Kind.TIMESTAMP;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> Kind.BINARY;
            default -> Kind.TEXT;
          };
    };
  }
}
