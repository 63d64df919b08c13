package dev.swiftlet.etl.sqoop;

import static java.util.Objects.requireNonNullElse;

import dev.swiftlet.etl.durable.DataFiles;
import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.format.Delimiters;
import dev.swiftlet.etl.format.Layout;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.jdbc.Column;
import dev.swiftlet.etl.jdbc.Database;
import dev.swiftlet.etl.jdbc.Dialect;
import dev.swiftlet.etl.state.Outcome;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.fs.Path;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;

/** {@code sqoop import}: writes every file aside, and publishes them only when all are whole. */
final class Import {
  private final Flags flags;
  private final Database database;
  private final Work work;

  /** The finished files, which wait in a directory that readers ignore. */
  record Staged(
      String directory, List<String> files, List<Column> columns, Layout layout, Outcome outcome) {}

  Import(Flags flags, Database database, Work work) {
    this.flags = flags;
    this.database = database;
    this.work = work;
  }

  static void check(Flags flags) {
    if (flags.has("table") == flags.has("query")) {
      throw new BadInput("sqoop import needs either --table or --query.");
    }
    flags.refuseTogether("target-dir", "warehouse-dir");
    flags.refuseTogether("delete-target-dir", "append", "incremental");
    flags.refuseTogether("merge-key", "append", "hive-import");
    flags.refuseTogether("hive-overwrite", "incremental");
    flags.require("incremental", "check-column", "last-value", "merge-key");
    flags.require("check-column", "incremental");
    flags.require("hive-partition-key", "hive-partition-value");
    flags.require("hive-partition-value", "hive-partition-key");
    if (!flags.find("incremental").orElse("append").matches("(?i)append|lastmodified")) {
      throw new BadInput(
          "--incremental takes append or lastmodified, not " + flags.get("incremental") + ".");
    }
    int mappers = flags.mappers();
    if (flags.has("query")) {
      flags.require(flags.has("hive-import") ? "hive-table" : "target-dir", "query");
      if (!flags.get("query").contains(Selection.CONDITIONS)) {
        throw new BadInput(
            "--query needs $CONDITIONS in its WHERE clause. In a shell, put the query in single quotes.");
      }
      if (mappers > 1 && !flags.has("split-by") && !flags.has("autoreset-to-one-mapper")) {
        throw new BadInput("--query needs --split-by, or -m 1.");
      }
    }
    Layout layout = FormatFlags.layout(flags);
    Delimiters text = layout.delimiters();
    if (text.forHive()
        && layout.type() == Layout.Type.TEXT
        && (text.enclose() != Delimiters.NONE || text.line() != '\n')) {
      throw new BadInput(
          "Hive reads neither enclosed fields nor other line ends than \\n. With --hive-import, use --escaped-by alone.");
    }
  }

  Outcome run() throws IOException {
    Destination destination =
        flags.has("hive-import") ? new HiveTable(flags, work) : new TargetDirectory(flags, work);
    Staged staged = work.journal().remember("staged", Staged.class, () -> stage(destination));
    destination.publish(
        staged.files().stream().map(Path::new).toList(), staged.columns(), staged.layout());
    delete(new Path(staged.directory()));
    if (flags.has("incremental")) {
      work.log()
          .say(
              "To go on from here next time: --last-value '"
                  + staged.outcome().data().get("last-value")
                  + "'");
    }
    return staged.outcome();
  }

  private Staged stage(Destination destination) throws IOException {
    Selection selection;
    Layout layout;
    List<String> conditions;
    Map<String, String> data = new LinkedHashMap<>();
    try (Connection connection = database.connect()) {
      selection = Selection.of(flags, database, connection);
      layout = destination.accept(selection.columns(), FormatFlags.layout(flags));
      if (flags.has("incremental")) {
        Increment increment = Increment.of(flags, selection, database, connection);
        selection = selection.where(increment.condition());
        data.put("last-value", increment.next());
      }
      conditions = split(selection, connection);
    } catch (SQLException e) {
      throw new IOException(e);
    }
    List<Mapper.Split> splits = new ArrayList<>();
    for (String condition : conditions) {
      splits.add(new Mapper.Split(splits.size(), selection.rows(condition)));
    }
    List<Column> columns = selection.columns();
    Path target = destination.directory();
    Path staging =
        new Path(
            requireNonNullElse(target.getParent(), target), "_swiftlet-" + work.journal().tag());
    int fetchSize = flags.number("fetch-size", database.dialect().fetchSize(columns), 1_000_000);
    Mapper mapper = new Mapper(database, columns, layout, staging.toString(), fetchSize);
    delete(staging);
    try {
      staging.getFileSystem(work.conf()).mkdirs(staging); // On Swift, also a missing container.
      List<Mapper.Part> parts = work.engine().map(splits, flags.mappers(), work, mapper);
      long rows = parts.stream().mapToLong(Mapper.Part::rows).sum();
      data.put("rows", String.valueOf(rows));
      List<String> files = new ArrayList<>();
      if (rows > 0 || !flags.has("incremental") || flags.has("merge-key")) {
        parts.forEach(part -> files.add(part.file()));
      }
      if (flags.has("merge-key")) {
        files.addAll(survivors(mapper, target, List.copyOf(files)));
      }
      return new Staged(
          staging.toString(), files, columns, layout, new Outcome(rows, data, List.of()));
    } catch (Exception e) {
      delete(staging);
      throw new BadInput(
          work.log().explain(e).replaceFirst("\\.?$", ". Nothing was published."), e);
    }
  }

  private List<String> split(Selection selection, Connection connection) throws SQLException {
    int mappers = flags.mappers();
    Optional<String> boundary = flags.find("boundary-query");
    Optional<String> by = flags.find("split-by");
    if (by.isEmpty() && flags.has("table")) {
      by = database.primaryKey(connection, flags.get("table"));
    }
    if ((mappers == 1 && boundary.isEmpty())
        || (by.isEmpty() && flags.has("autoreset-to-one-mapper"))) {
      return List.of("1 = 1");
    }
    String name =
        by.orElseThrow(() ->
            new BadInput("There is no primary key to split by. Add --split-by COLUMN, or -m 1."));
    String column = "(" + selection.reference(name) + ")";
    Optional<Column> known = selection.find(name);
    Dialect dialect = database.dialect();
    List<String> conditions = new ArrayList<>();
    if (boundary.isEmpty()
        && known.filter(it -> !it.source().isNumber() && !it.source().isDate()).isPresent()) {
      conditions.addAll(Splits.byHash(column, mappers, dialect));
    } else {
      Range range =
          Range.ask(
              database,
              connection,
              boundary
                  .map(query -> query.replace(Selection.CONDITIONS, "(1 = 1)"))
                  .orElse(selection.range(name)));
      // As in Sqoop, rows outside the user's own boundaries are left out.
      String within =
          boundary.isEmpty()
              ? ""
              : " AND "
                  + column
                  + " BETWEEN "
                  + literal(range, range.low())
                  + " AND "
                  + literal(range, range.high());
      Splits.of(column, range, mappers, dialect)
          .forEach(condition -> conditions.add(condition + within));
    }
    if (flags.has("query") || known.map(Column::nullable).orElse(true)) {
      // MySQL takes a zero date in a NOT NULL column for NULL here, but not inside COALESCE.
      String value =
          known.filter(it -> it.source().isDate()).isPresent() ? "COALESCE" + column : column;
      conditions.set(0, "(" + conditions.getFirst() + ") OR " + value + " IS NULL");
    }
    return List.copyOf(conditions);
  }

  private String literal(Range range, @Nullable String value) {
    return value == null || range.kind().isNumber()
        ? String.valueOf(value)
        : database.dialect().literal(value);
  }

  private List<String> survivors(Mapper mapper, Path target, List<String> newFiles)
      throws IOException {
    List<Column> columns = mapper.columns();
    List<Integer> keys =
        flags.list("merge-key").stream()
            .map(key -> columns.indexOf(Column.named(key, columns, "--merge-key")))
            .toList();
    List<String> oldFiles =
        target.getFileSystem(work.conf()).exists(target)
            ? DataFiles.under(target, work.conf()).stream().map(Path::toString).toList()
            : List.of();
    return oldFiles.isEmpty()
        ? List.of()
        : new Merge(mapper, keys, new SerializableConfiguration(work.conf()))
            .survivors(work.engine().context(), oldFiles, newFiles);
  }

  private void delete(Path directory) throws IOException {
    DataFiles.delete(directory.getFileSystem(work.conf()), directory);
  }
}
