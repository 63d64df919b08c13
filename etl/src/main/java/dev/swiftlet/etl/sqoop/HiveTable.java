package dev.swiftlet.etl.sqoop;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.format.Delimiters;
import dev.swiftlet.etl.format.Field;
import dev.swiftlet.etl.format.Layout;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.jdbc.Column;
import dev.swiftlet.etl.jdbc.Kind;
import dev.swiftlet.etl.sql.Warehouse;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.Path;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import scala.jdk.javaapi.CollectionConverters;

/** The table of --hive-import, which is created if it is missing. */
final class HiveTable implements Destination {
  private final Flags flags;
  private final Work work;
  private final Warehouse warehouse;
  private final TableIdentifier name;

  HiveTable(Flags flags, Work work) throws IOException {
    this.flags = flags;
    this.work = work;
    warehouse = new Warehouse(work.newSession());
    List<String> parts = new ArrayList<>(flags.find("hive-database").stream().toList());
    parts.addAll(
        List.of(
            flags
                .find("hive-table")
                .orElseGet(() -> flags.get("table").replaceFirst(".*\\.", ""))
                .split("\\.")));
    name = warehouse.identify(parts);
  }

  @Override
  public Layout accept(List<Column> columns, Layout wanted) {
    flags
        .mapping("map-column-hive")
        .keySet()
        .forEach(column -> Column.named(column, columns, "--map-column-hive"));
    if (flags.find("hive-partition-key").flatMap(key -> Column.find(key, columns)).isPresent()) {
      throw new BadInput(
          "--hive-partition-key must not be an imported column. Leave it out with --columns.");
    }
    Optional<CatalogTable> table = warehouse.find(name);
    if (table.isEmpty()) {
      return wanted;
    }
    if (flags.has("create-hive-table")) {
      throw new BadInput(
          "The table "
              + name.unquotedString()
              + " exists. Leave out --create-hive-table to load into it.");
    }
    List<String> present = List.of(table.get().dataSchema().fieldNames());
    List<String> imported = columns.stream().map(column -> Field.safeName(column.name())).toList();
    // Text is matched by position, so other names are fine, but the same names elsewhere are not.
    boolean byName = wanted.type() == Layout.Type.PARQUET;
    for (int i = 0; i < Math.max(present.size(), imported.size()); i++) {
      int place = i < imported.size() ? indexIgnoringCase(present, imported.get(i)) : -1;
      if (present.size() != imported.size() || (byName ? place < 0 : place >= 0 && place != i)) {
        throw new BadInput(
            "%s has the columns %s, but the import has %s. Make them agree with --columns."
                .formatted(name.unquotedString(), present, imported));
      }
    }
    String serde = String.valueOf(table.get().storage().serde());
    if (!serde.contains(byName ? "Parquet" : "LazySimpleSerDe")) {
      throw new BadInput(
          name.unquotedString()
              + " is not stored as "
              + wanted.type()
              + ". Use --as-parquetfile for a Parquet table, and only then.");
    }
    return byName ? wanted : wanted.with(delimitersOf(table.get(), wanted.delimiters()));
  }

  /** The table's own delimiters, since files with any others would be read as garbage. */
  private Delimiters delimitersOf(CatalogTable table, Delimiters wanted) {
    Map<String, String> format =
        new HashMap<>(CollectionConverters.asJava(table.storage().properties()));
    format.putAll(CollectionConverters.asJava(table.properties()));
    char field =
        character(
            format.getOrDefault("field.delim", format.getOrDefault("serialization.format", "1")));
    char escape = character(format.getOrDefault("escape.delim", "0"));
    if ((flags.has("fields-terminated-by") && field != wanted.field())
        || (flags.has("escaped-by") && escape != wanted.escape())) {
      throw new BadInput(
          "%s is delimited by %s and %s, which --fields-terminated-by or --escaped-by contradicts. Leave the flag out."
              .formatted(
                  name.unquotedString(),
                  Delimiters.show(field),
                  escape == Delimiters.NONE
                      ? "has no escape"
                      : "escaped by " + Delimiters.show(escape)));
    }
    String marker = format.getOrDefault("serialization.null.format", "\\N");
    return new Delimiters(
        field,
        '\n',
        Delimiters.NONE,
        false,
        escape,
        flags.has("null-string") ? wanted.nullText() : marker,
        flags.has("null-non-string") ? wanted.nullOther() : marker,
        wanted.replacement(),
        true);
  }

  @Override
  public Path directory() {
    return flags
        .find("external-table-dir")
        .filter(directory -> warehouse.find(name).isEmpty())
        .map(Path::new)
        .orElseGet(() -> warehouse.directory(name));
  }

  @Override
  public void publish(List<Path> files, List<Column> columns, Layout layout) throws IOException {
    warehouse.execute(createStatement(columns, layout));
    if (layout.type() == Layout.Type.TEXT && layout.delimiters().escape() != Delimiters.NONE) {
      warehouse.execute(
          "ALTER TABLE "
              + name.quotedString()
              + " SET TBLPROPERTIES ('serialization.escape.crlf' = 'true')");
    }
    Map<String, String> partition =
        flags.has("hive-partition-key")
            ? Map.of(flags.get("hive-partition-key"), flags.get("hive-partition-value"))
            : Map.of();
    warehouse.load(
        name,
        partition,
        () -> files,
        flags.has("hive-overwrite"),
        false,
        work.journal(),
        work.conf());
  }

  private String createStatement(List<Column> columns, Layout layout) {
    Map<String, String> types = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    types.putAll(flags.mapping("map-column-hive"));
    StringBuilder sql = new StringBuilder("CREATE ");
    sql.append(flags.has("external-table-dir") ? "EXTERNAL " : "")
        .append("TABLE IF NOT EXISTS ")
        .append(name.quotedString());
    sql.append(
        columns.stream()
            .map(column ->
                Warehouse.quote(Field.safeName(column.name()))
                    + " "
                    + types.getOrDefault(column.name(), type(column, layout)))
            .collect(joining(", ", " (", ")")));
    flags
        .find("hive-partition-key")
        .ifPresent(key -> sql.append(" PARTITIONED BY (" + Warehouse.quote(key) + " STRING)"));
    if (layout.type() == Layout.Type.PARQUET) {
      sql.append(" STORED AS PARQUET");
    } else {
      Delimiters format = layout.delimiters();
      sql.append(" ROW FORMAT DELIMITED FIELDS TERMINATED BY ")
          .append(Warehouse.literal(String.valueOf(format.field())));
      if (format.escape() != Delimiters.NONE) {
        sql.append(" ESCAPED BY ").append(Warehouse.literal(String.valueOf(format.escape())));
      }
      sql.append(" STORED AS TEXTFILE");
      if (!format.nullText().isEmpty()) {
        sql.append(
            " TBLPROPERTIES ('serialization.null.format' = "
                + Warehouse.literal(format.nullText())
                + ")");
      }
    }
    flags
        .find("external-table-dir")
        .ifPresent(directory -> sql.append(" LOCATION " + Warehouse.literal(directory)));
    return sql.toString();
  }

  /** Sqoop's types, except that a DECIMAL does not become a DOUBLE, and bytes are allowed. */
  private static String type(Column column, Layout layout) {
    Field.Type stored = Field.of(column, true).type();
    return switch (stored) {
      case INT -> column.kind() == Kind.TINYINT ? "TINYINT" : "INT";
      case LONG -> "BIGINT";
      case MILLIS -> layout.type() == Layout.Type.PARQUET ? "BIGINT" : "STRING";
      case DECIMAL -> "DECIMAL(" + column.precision() + "," + column.scale() + ")";
      case BYTES -> "BINARY";
      case BOOLEAN, FLOAT, DOUBLE, STRING -> stored.name();
    };
  }

  /** Hive reads a delimiter that is a number as the code of a character. */
  private static char character(String property) {
    return property.matches("\\d{1,3}") ? (char) Integer.parseInt(property) : property.charAt(0);
  }

  private static int indexIgnoringCase(List<String> names, String name) {
    return IntStream.range(0, names.size())
        .filter(i -> names.get(i).equalsIgnoreCase(name))
        .findFirst()
        .orElse(-1);
  }
}
