package dev.swiftlet.etl.jdbc;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.input.BadInput;
import java.math.BigInteger;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** All that differs between the databases. */
public enum Dialect {
  MYSQL {
    @Override
    Connection connect(String url, Properties properties) throws SQLException {
      properties.setProperty("allowLocalInfile", "false");
      // The driver insists on verified TLS, which a connection within the machine does not need.
      if (url.matches(
          "(?i)jdbc:\\w+://(localhost|127[.\\d]+|\\[::1])(:\\d+)?/(?!.*[?&]\\w*ssl).*")) {
        properties.setProperty("sslMode", "disable");
      }
      Connection connection =
          new org.mariadb.jdbc.Driver()
              .connect(url.replaceFirst("^jdbc:mysql:", "jdbc:mariadb:"), properties);
      // The server gives up on a reader that waits a minute for a slow upload.
      return prepared(connection, "SET SESSION net_write_timeout = 3600");
    }

    @Override
    public String quote(String name) {
      return "`" + name.replace("`", "``") + "`";
    }

    @Override
    public String literal(String text) {
      return super.literal(text.replace("\\", "\\\\"));
    }

    @Override
    public String hash(String expression) {
      return "CRC32(" + expression + ")";
    }

    @Override
    public int fetchSize(List<Column> columns) {
      return 16; // The server sends without being asked, so a small size costs nothing.
    }

    @Override
    public String onConflict(List<String> keys, List<String> others) {
      return (others.isEmpty() ? keys : others)
          .stream()
              .map(name -> name + " = VALUES(" + name + ")")
              .collect(joining(", ", " ON DUPLICATE KEY UPDATE ", ""));
    }

    @Override
    @Nullable String text(ResultSet row, int index, Column column) throws SQLException {
      if (column.source() == Kind.TIMESTAMP || column.source() == Kind.TIME) {
        ServerText.Value value = row.getObject(index, ServerText.Value.class);
        return value == null ? null : value.text();
      }
      if (column.typeName().equals("BIT")) {
        byte[] bits = row.getBytes(index);
        return bits == null ? null : new BigInteger(1, bits).toString();
      }
      return row.getString(index);
    }
  },

  POSTGRESQL {
    @Override
    Connection connect(String url, Properties properties) throws SQLException {
      properties.setProperty("stringtype", "unspecified");
      properties.setProperty("binaryTransfer", "false");
      properties.setProperty("reWriteBatchedInserts", "true");
      return prepared(new org.postgresql.Driver().connect(url, properties), "SET TIME ZONE 'UTC'");
    }

    @Override
    public String quote(String name) {
      return '"' + name.replace("\"", "\"\"") + '"';
    }

    @Override
    public String hash(String expression) {
      return "ABS(HASHTEXT((" + expression + ")::text)::bigint)";
    }

    @Override
    public int fetchSize(List<Column> columns) {
      return columns.stream().anyMatch(column -> column.source() == Kind.BINARY) ? 50 : 1000;
    }

    @Override
    public String onConflict(List<String> keys, List<String> others) {
      String start = " ON CONFLICT (" + String.join(", ", keys) + ") DO ";
      return others.isEmpty()
          ? start + "NOTHING"
          : others.stream()
              .map(name -> name + " = EXCLUDED." + name)
              .collect(joining(", ", start + "UPDATE SET ", ""));
    }

    @Override
    @Nullable String text(ResultSet row, int index, Column column) throws SQLException {
      String text = row.getString(index);
      return text != null && column.source() == Kind.TIMESTAMP ? text.replace("+00", "") : text;
    }
  };

  abstract Connection connect(String url, Properties properties) throws SQLException;

  abstract @Nullable String text(ResultSet row, int index, Column column) throws SQLException;

  public abstract String quote(String name);

  /** An expression for a number, not negative, that is the same for equal values. */
  public abstract String hash(String expression);

  /** How many rows to hold at a time. */
  public abstract int fetchSize(List<Column> columns);

  /** What turns an INSERT into one that updates existing rows. The names are quoted. */
  public abstract String onConflict(List<String> keys, List<String> others);

  public String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  public static Dialect of(String url) {
    if (url.startsWith("jdbc:mysql:") || url.startsWith("jdbc:mariadb:")) {
      return MYSQL;
    }
    if (url.startsWith("jdbc:postgresql:")) {
      return POSTGRESQL;
    }
    throw new BadInput(
        "--connect takes a URL that starts with jdbc:mysql:, jdbc:mariadb: or jdbc:postgresql:, not "
            + url);
  }

  private static Connection prepared(@Nullable Connection connection, String setting)
      throws SQLException {
    if (connection == null) {
      throw new SQLException("the URL is malformed");
    }
    try (java.sql.Statement statement = connection.createStatement()) {
      statement.execute(setting);
    }
    connection.setAutoCommit(false);
    return connection;
  }
}
