package dev.swiftlet.it.etl;

import dev.swiftlet.it.Command;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** A real database server, started on first use and stopped with the tests. */
@SuppressWarnings("ImmutableEnumChecker") // The port is known once it has started.
enum Server {
  MARIADB("mysql"),
  POSTGRESQL("postgresql");

  static final String PASSWORD = "lab-s3cret";

  private final String scheme;
  private int port;

  Server(String scheme) {
    this.scheme = scheme;
  }

  static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  synchronized String url() throws Exception {
    if (port == 0) {
      Path directory = Files.createTempDirectory("database-lab");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(directory)));
      int free = freePort();
      lab("up", directory.toString(), name().toLowerCase(Locale.ROOT), String.valueOf(free));
      port = free;
    }
    return "jdbc:" + scheme + "://127.0.0.1:" + port + "/shop";
  }

  /** A Sqoop command line for this server. The flags are split at spaces, and the rest is not. */
  List<String> sqoop(String tool, String flags, Object... rest) throws Exception {
    List<String> words =
        new ArrayList<>(
            List.of(tool, "--connect", url(), "--username", "etl", "--password", PASSWORD));
    Arrays.stream(flags.split(" ")).filter(word -> !word.isEmpty()).forEach(words::add);
    Arrays.stream(rest).map(Object::toString).forEach(words::add);
    return words;
  }

  void execute(String script) throws Exception {
    try (Connection connection = connect();
        Statement statement = connection.createStatement()) {
      statement.execute(script);
    }
  }

  /** Each row as its values with | between them. */
  List<String> rows(String query) throws Exception {
    try (Connection connection = connect()) {
      return rows(connection.createStatement().executeQuery(query));
    }
  }

  static List<String> rows(ResultSet result) throws SQLException {
    List<String> rows = new ArrayList<>();
    while (result.next()) {
      StringJoiner row = new StringJoiner("|");
      for (int i = 1; i <= result.getMetaData().getColumnCount(); i++) {
        row.add(result.getString(i));
      }
      rows.add(row.toString());
    }
    return rows;
  }

  private Connection connect() throws Exception {
    return DriverManager.getConnection(
        url().replace(":mysql:", ":mariadb:") + "?allowMultiQueries=true&sslMode=disable",
        "etl",
        PASSWORD);
  }

  private static void stop(Path directory) {
    try {
      lab("down", directory.toString());
      org.apache.commons.io.FileUtils.deleteDirectory(directory.toFile());
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }

  private static void lab(String... arguments) throws Exception {
    ProcessBuilder lab = new ProcessBuilder(Command.root().resolve("lab/database-lab").toString());
    lab.command().addAll(List.of(arguments));
    Command.run(lab, Duration.ofMinutes(5)).succeeded();
  }
}
