package dev.swiftlet.etl.serve;

import static java.util.stream.Collectors.joining;

import dev.swiftlet.etl.sql.Warehouse;
import java.sql.DatabaseMetaData;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.catalog.CatalogTable;
import org.apache.spark.sql.catalyst.catalog.SessionCatalog;
import org.apache.spark.sql.classic.SparkSession;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.StructField;
import org.jspecify.annotations.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/** The results that JDBC's DatabaseMetaData prescribes. Patterns are those of LIKE. */
record Metadata(SparkSession session) {
  /** Columns are strings unless their name ends in # for an integer or ? for a boolean. */
  private static Rows rows(String names, Stream<@Nullable Object[]> rows) {
    return Rows.of(
        Arrays.stream(names.split(" "))
            .map(name ->
                name.endsWith("#")
                    ? name.replace("#", " INT")
                    : name.endsWith("?") ? name.replace("?", " BOOLEAN") : name + " STRING")
            .collect(joining(", ")),
        rows);
  }

  static Rows none(String names) {
    return rows(names, Stream.empty());
  }

  static Rows tableTypes() {
    return rows("TABLE_TYPE", Stream.of("TABLE", "VIEW").map(Metadata::row));
  }

  static Rows types() {
    return rows(
        "TYPE_NAME DATA_TYPE# PRECISION# LITERAL_PREFIX LITERAL_SUFFIX CREATE_PARAMS NULLABLE# CASE_SENSITIVE? SEARCHABLE#"
            + " UNSIGNED_ATTRIBUTE? FIXED_PREC_SCALE? AUTO_INCREMENT? LOCAL_TYPE_NAME MINIMUM_SCALE# MAXIMUM_SCALE# SQL_DATA_TYPE#"
            + " SQL_DATETIME_SUB# NUM_PREC_RADIX#",
        Arrays.stream(SqlType.values())
            .map(type ->
                row(
                    type.name(),
                    type.jdbc(),
                    null,
                    null,
                    null,
                    null,
                    DatabaseMetaData.typeNullable,
                    type == SqlType.STRING,
                    DatabaseMetaData.typeSearchable,
                    false,
                    false,
                    false)));
  }

  Rows schemas(@Nullable String pattern) {
    return rows("TABLE_SCHEM TABLE_CATALOG", databases(pattern).map(name -> row(name, "")));
  }

  Rows tables(@Nullable String schema, @Nullable String table, @Nullable List<String> types) {
    return rows(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME TABLE_TYPE REMARKS TYPE_CAT TYPE_SCHEM TYPE_NAME SELF_REFERENCING_COL_NAME REF_GENERATION",
        find(schema, table)
            .filter(each -> types == null || types.isEmpty() || types.contains(type(each)))
            .map(each ->
                row(
                    "",
                    each.database(),
                    each.identifier().table(),
                    type(each),
                    each.comment().getOrElse(() -> ""))));
  }

  Rows columns(@Nullable String schema, @Nullable String table, @Nullable String column) {
    return rows(
        "TABLE_CAT TABLE_SCHEM TABLE_NAME COLUMN_NAME DATA_TYPE# TYPE_NAME COLUMN_SIZE# BUFFER_LENGTH# DECIMAL_DIGITS#"
            + " NUM_PREC_RADIX# NULLABLE# REMARKS COLUMN_DEF SQL_DATA_TYPE# SQL_DATETIME_SUB# CHAR_OCTET_LENGTH# ORDINAL_POSITION#"
            + " IS_NULLABLE SCOPE_CATALOG SCOPE_SCHEMA SCOPE_TABLE SOURCE_DATA_TYPE# IS_AUTO_INCREMENT",
        find(schema, table)
            .flatMap(each ->
                Arrays.stream(each.schema().fields())
                    .filter(field -> like(column, field.name()))
                    .map(field -> column(each, field))));
  }

  Rows functions(@Nullable String pattern) {
    return rows(
        "FUNCTION_CAT FUNCTION_SCHEM FUNCTION_NAME REMARKS FUNCTION_TYPE# SPECIFIC_NAME",
        session.sql("SHOW FUNCTIONS").collectAsList().stream()
            .map(function -> function.getString(0))
            .filter(name -> like(pattern, name))
            .map(name -> row(null, null, name, "", DatabaseMetaData.functionResultUnknown, name)));
  }

  private static @Nullable Object[] column(CatalogTable table, StructField field) {
    SqlType type = SqlType.of(field.dataType());
    DecimalType decimal = field.dataType() instanceof DecimalType exact ? exact : null;
    return row(
        "",
        table.database(),
        table.identifier().table(),
        field.name(),
        type.jdbc(),
        type.name(),
        decimal == null ? null : decimal.precision(),
        null,
        decimal == null ? null : decimal.scale(),
        null,
        DatabaseMetaData.columnNullable,
        field.getComment().getOrElse(() -> ""),
        null,
        null,
        null,
        null,
        table.schema().fieldIndex(field.name()) + 1,
        "YES",
        null,
        null,
        null,
        null,
        "NO");
  }

  private Stream<CatalogTable> find(@Nullable String schema, @Nullable String table) {
    Warehouse warehouse = new Warehouse(session);
    return databases(schema)
        .flatMap(database ->
            CollectionConverters.<TableIdentifier>asJava(catalog().listTables(database, "*", false))
                .stream())
        .filter(name -> like(table, name.table()))
        .map(warehouse::get);
  }

  private Stream<String> databases(@Nullable String pattern) {
    return CollectionConverters.asJava(catalog().listDatabases()).stream()
        .filter(name -> like(pattern, name));
  }

  private SessionCatalog catalog() {
    return session.sessionState().catalog();
  }

  private static String type(CatalogTable table) {
    return table.tableType().name().equals("VIEW") ? "VIEW" : "TABLE";
  }

  private static boolean like(@Nullable String pattern, String name) {
    return pattern == null
        || pattern.isEmpty()
        || name.matches(
            "(?i)" + org.apache.spark.sql.catalyst.util.StringUtils.escapeLikeRegex(pattern, '\\'));
  }

  private static @Nullable Object[] row(@Nullable Object... values) {
    return values;
  }
}
