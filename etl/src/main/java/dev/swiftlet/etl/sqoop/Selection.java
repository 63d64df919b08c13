package dev.swiftlet.etl.sqoop;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.jdbc.Column;
import dev.swiftlet.etl.jdbc.Database;
import dev.swiftlet.etl.jdbc.Kind;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The rows and columns that an import asks the database for. */
final class Selection {
  static final String CONDITIONS = "$CONDITIONS";

  private final Flags flags;
  private final Database database;
  private final List<Column> available;
  private final List<Column> columns;
  private final String filter;

  private Selection(
      Flags flags, Database database, List<Column> available, List<Column> columns, String filter) {
    this.flags = flags;
    this.database = database;
    this.available = available;
    this.columns = columns;
    this.filter = filter;
  }

  static Selection of(Flags flags, Database database, Connection connection) throws SQLException {
    String empty =
        flags.has("query")
            ? query(flags).replace(CONDITIONS, "(1 = 0)")
            : "SELECT * FROM " + database.table(flags.get("table")) + " WHERE 1 = 0";
    List<Column> available = database.columns(connection, empty);
    List<Column> columns = chosen(flags, available);
    flags
        .mapping("map-column-java")
        .forEach((name, type) -> {
          Column column = Column.named(name, columns, "--map-column-java");
          columns.set(columns.indexOf(column), column.as(kind(type, column)));
        });
    return new Selection(
        flags,
        database,
        available,
        columns,
        flags.find("where").map(where -> "(" + where + ") AND ").orElse(""));
  }

  /** The columns that --columns names, or else all. */
  static List<Column> chosen(Flags flags, List<Column> available) {
    return new ArrayList<>(
        flags.has("columns")
            ? flags.list("columns").stream()
                .map(name -> Column.named(name, available, "--columns"))
                .toList()
            : available);
  }

  List<Column> columns() {
    return columns;
  }

  /** The column of the table or query that a flag's value means, if it means one. */
  Optional<Column> find(String name) {
    return Column.find(name, available)
        .or(() -> Column.find(name.replaceFirst("^\\w+\\.(?=\\w+$)", ""), available));
  }

  /** How a condition names a column. In a query it stays as written, and may name its table. */
  String reference(String name) {
    return flags.has("query") ? name : find(name).map(column -> quote(column.name())).orElse(name);
  }

  Selection where(String condition) {
    return new Selection(flags, database, available, columns, filter + "(" + condition + ") AND ");
  }

  /** The query for the rows that also meet a condition. */
  String rows(String condition) {
    if (flags.has("query")) {
      return query(flags).replace(CONDITIONS, "(" + filter + "(" + condition + "))");
    }
    return select(
        columns.stream().map(column -> quote(column.name())).collect(joining(", ")), condition);
  }

  /** The query for the least and greatest value of a column or expression. */
  String range(String name) {
    String value = find(name).map(column -> quote(column.name())).orElse(name);
    String both = "MIN(" + value + "), MAX(" + value + ")";
    return flags.has("query")
        ? "SELECT " + both + " FROM (" + rows("1 = 1") + "\n) AS t1"
        : select(both, "1 = 1");
  }

  private String select(String what, String condition) {
    return "SELECT "
        + what
        + " FROM "
        + database.table(flags.get("table"))
        + " WHERE "
        + filter
        + "("
        + condition
        + ")";
  }

  private String quote(String name) {
    return database.dialect().quote(name);
  }

  /** A backslash before $CONDITIONS was for the shell, and a workflow has none. */
  private static String query(Flags flags) {
    return flags.get("query").replace("\\" + CONDITIONS, CONDITIONS).replaceFirst("[;\\s]+$", "");
  }

  private static Kind kind(String javaType, Column column) {
    Kind kind =
        switch (javaType.replaceFirst(".*\\.", "")) {
          case "String" -> Kind.TEXT;
          case "Integer" -> Kind.INT;
          case "Long" -> Kind.LONG;
          case "Float" -> Kind.FLOAT;
          case "Double" -> Kind.DOUBLE;
          case "Boolean" -> Kind.BOOLEAN;
          case "BigDecimal" -> Kind.DECIMAL;
          default ->
              throw new BadInput(
                  "--map-column-java takes String, Integer, Long, Float, Double, Boolean or BigDecimal, not "
                      + javaType
                      + ".");
        };
    if (kind != Kind.TEXT && !column.kind().isNumber() && column.kind() != Kind.BOOLEAN) {
      throw new BadInput(
          "--map-column-java can map "
              + column.name()
              + ", a "
              + column.typeName()
              + ", only to String.");
    }
    return kind;
  }
}
