package dev.swiftlet.etl.jdbc;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.input.BadInput;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Where a database is and how to log in. Its connections do not commit by themselves. */
public record Database(
    String url, @Nullable String user, @Nullable String password, @Nullable String schema)
    implements Serializable {

  public Dialect dialect() {
    return Dialect.of(url);
  }

  public Connection connect() {
    Properties properties = new Properties();
    if (user != null) {
      properties.setProperty("user", user);
    }
    if (password != null) {
      properties.setProperty("password", password);
    }
    // The MariaDB driver would print failures, with their values, on standard error.
    System.setProperty("mariadb.logging.disable", "true");
    try {
      return dialect().connect(url, properties);
    } catch (SQLException e) {
      throw new BadInput(
          "Cannot connect to %s: %s. Check --connect, --username and the password."
              .formatted(this, String.valueOf(e.getMessage()).replaceFirst("\\.$", "")),
          e);
    }
  }

  /** True if the URL asks for dates like 0000-00-00 to be imported as NULL. */
  public boolean zeroDatesAreNull() {
    return url.matches("(?i).*zeroDateTimeBehavior=convert_?To_?Null.*");
  }

  /** A table's name, quoted, where a dot separates the schema. */
  public String table(String name) {
    return parts(name).stream().map(dialect()::quote).collect(joining("."));
  }

  public List<Column> columns(Connection connection, String emptyQuery) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet none = statement.executeQuery(emptyQuery)) {
      return Column.of(none.getMetaData());
    }
  }

  /** The first column of a table's primary key. */
  public Optional<String> primaryKey(Connection connection, String table) throws SQLException {
    Address at = address(connection, table);
    try (ResultSet keys =
        connection.getMetaData().getPrimaryKeys(at.catalog(), at.schema(), at.table())) {
      while (keys.next()) {
        if (keys.getInt("KEY_SEQ") == 1) {
          return Optional.of(keys.getString("COLUMN_NAME"));
        }
      }
      return Optional.empty();
    }
  }

  public boolean hasUniqueIndex(Connection connection, String table) throws SQLException {
    Address at = address(connection, table);
    try (ResultSet indexes =
        connection.getMetaData().getIndexInfo(at.catalog(), at.schema(), at.table(), true, true)) {
      return indexes.next();
    }
  }

  /** False for a table, such as one of MyISAM, that a rollback does not restore. */
  public boolean hasTransactions(Connection connection, String table) throws SQLException {
    if (dialect() != Dialect.MYSQL) {
      return true;
    }
    Address at = address(connection, table);
    return number(
            connection,
            "SELECT COUNT(*) FROM information_schema.tables JOIN information_schema.engines"
                + " USING (engine) WHERE transactions = 'NO' AND table_schema = "
                + dialect().literal(at.catalog())
                + " AND table_name = "
                + dialect().literal(at.table()))
        == 0;
  }

  public long countRows(Connection connection, String table) throws SQLException {
    return number(connection, "SELECT COUNT(*) FROM " + table(table));
  }

  public static long update(Connection connection, String sql) throws SQLException {
    try (Statement statement = connection.createStatement()) {
      return statement.executeLargeUpdate(sql);
    }
  }

  private static long number(Connection connection, String query) throws SQLException {
    try (Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      row.next();
      return row.getLong(1);
    }
  }

  /** A table as JDBC's metadata names it, where MySQL's databases are catalogs. */
  private record Address(String catalog, @Nullable String schema, String table) {}

  private Address address(Connection connection, String table) throws SQLException {
    List<String> parts = parts(table);
    if (parts.size() == 1) {
      return new Address(connection.getCatalog(), connection.getSchema(), parts.getFirst());
    }
    return new Address(
        dialect() == Dialect.MYSQL ? parts.getFirst() : connection.getCatalog(),
        parts.getFirst(),
        parts.get(1));
  }

  private List<String> parts(String table) {
    String name = schema == null || table.contains(".") ? table : schema + "." + table;
    return Arrays.stream(name.split("\\.", 2))
        .map(part -> part.replaceAll("^[`\"]|[`\"]$", ""))
        .toList();
  }

  /** The URL without its parameters, which may hold a password. */
  @Override
  public String toString() {
    return url.replaceFirst("\\?.*", "");
  }
}
