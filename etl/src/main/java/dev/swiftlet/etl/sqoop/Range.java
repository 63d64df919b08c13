package dev.swiftlet.etl.sqoop;

import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.jdbc.Column;
import dev.swiftlet.etl.jdbc.Database;
import dev.swiftlet.etl.jdbc.Kind;
import dev.swiftlet.etl.jdbc.Values;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The least and greatest value of a column, as the database spells them. */
record Range(Kind kind, @Nullable String low, @Nullable String high) {
  static Range ask(Database database, Connection connection, String query) throws SQLException {
    try (java.sql.Statement statement = connection.createStatement();
        ResultSet row = statement.executeQuery(query)) {
      List<Column> columns = Column.of(row.getMetaData());
      if (columns.size() < 2 || !row.next()) {
        throw new BadInput(
            "--boundary-query must give one row with the least and the greatest value.");
      }
      Values values = new Values(database);
      return new Range(
          columns.getFirst().kind(),
          values.readText(row, 1, columns.getFirst()),
          values.readText(row, 2, columns.get(1)));
    }
  }
}
