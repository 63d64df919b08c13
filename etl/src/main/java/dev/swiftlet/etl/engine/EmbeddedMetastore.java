package dev.swiftlet.etl.engine;

import dev.swiftlet.etl.durable.LockFile;
import dev.swiftlet.etl.durable.Threads;
import dev.swiftlet.etl.log.Log;
import dev.swiftlet.etl.state.JsonFile;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.apache.commons.io.FileUtils;
import org.apache.derby.drda.NetworkServerControl;
import org.jspecify.annotations.Nullable;

/**
 * The Derby database behind the default metastore. Only one process can open it, so the others
 * wait, unless that one shares it on loopback behind a random key.
 */
final class EmbeddedMetastore implements Closeable {
  static final String URL = "javax.jdo.option.ConnectionURL";
  private static final String USER = "APP";

  private final Path directory;
  private final @Nullable LockFile lock;
  private final String key;
  private int port;
  private @Nullable NetworkServerControl server;

  /** How to reach the process that shares it. */
  record Invitation(long pid, int port, String key) {}

  private EmbeddedMetastore(Path directory, @Nullable LockFile lock, String key, int port) {
    this.directory = directory;
    this.lock = lock;
    this.key = key;
    this.port = port;
  }

  static EmbeddedMetastore open(Path directory, Log log) throws IOException {
    for (boolean told = false; ; told = true) {
      Optional<LockFile> lock = LockFile.tryLock(directory.resolve("lock"));
      if (lock.isPresent()) {
        EmbeddedMetastore owned =
            new EmbeddedMetastore(directory, lock.get(), UUID.randomUUID().toString(), 0);
        log.secrets().add(owned.key);
        owned.prepare();
        return owned;
      }
      Optional<Invitation> invitation =
          JsonFile.read(invitation(directory), Invitation.class)
              .filter(host -> ProcessHandle.of(host.pid()).isPresent());
      if (invitation.isPresent()) {
        log.secrets().add(invitation.get().key());
        return new EmbeddedMetastore(
            directory, null, invitation.get().key(), invitation.get().port());
      }
      if (!told) {
        log.say("Waiting for another command to finish with the metastore in " + directory);
      }
      Threads.sleep(Duration.ofMillis(500));
    }
  }

  private void prepare() throws IOException {
    Files.deleteIfExists(invitation(directory));
    // Derby writes this file last, and refuses a database whose creation was cut short.
    if (!Files.exists(database().resolve("service.properties"))
        && !Files.exists(directory.resolve("created"))) {
      FileUtils.deleteDirectory(database().toFile());
    } else {
      Files.write(directory.resolve("created"), new byte[0]);
    }
    System.setProperty("derby.system.home", directory.toString());
    System.setProperty("derby.connection.requireAuthentication", "true");
    System.setProperty("derby.authentication.provider", "BUILTIN");
    System.setProperty("derby.user." + USER, key);
  }

  /** The Hadoop settings with which this process reaches it. */
  Map<String, String> settings() {
    return lock == null
        ? remoteSettings()
        : settings("jdbc:derby:", "org.apache.derby.jdbc.EmbeddedDriver");
  }

  /**
   * Hive fixes where new tables of the default database go when the metastore is made, which would
   * leave a job's data on the disk of whichever command ran first. It has no statement to move
   * them.
   */
  void keepDefaultDatabaseIn(String warehouse) throws IOException {
    try (Connection connection = DriverManager.getConnection(settings().get(URL), USER, key);
        ResultSet made = connection.getMetaData().getTables(null, USER, "DBS", null)) {
      if (made.next()) {
        try (PreparedStatement update =
            connection.prepareStatement(
                "UPDATE DBS SET DB_LOCATION_URI = ? WHERE NAME = 'default'")) {
          update.setString(1, warehouse);
          update.executeUpdate();
        }
      }
    } catch (SQLException e) {
      throw new IOException("Cannot open the metastore in " + directory + ": " + e.getMessage(), e);
    }
  }

  Map<String, String> share(boolean withOtherCommands) throws IOException {
    if (lock != null && server == null) {
      startServer();
    }
    if (lock != null && withOtherCommands) {
      JsonFile.write(
          invitation(directory), new Invitation(ProcessHandle.current().pid(), port, key));
    }
    return remoteSettings();
  }

  private void startServer() throws IOException {
    InetAddress loopback = InetAddress.getLoopbackAddress();
    try (ServerSocket free = new ServerSocket(0, 1, loopback)) {
      port = free.getLocalPort();
    }
    NetworkServerControl control;
    try {
      control = new NetworkServerControl(loopback, port, USER, key);
      control.start(null);
    } catch (Exception e) {
      throw new IOException("Cannot share the metastore: " + e.getMessage(), e);
    }
    server = control;
    for (int attempt = 1; ; attempt++) {
      try {
        control.ping();
        return;
      } catch (Exception e) {
        if (attempt == 600) {
          throw new IOException("The shared metastore does not answer: " + e.getMessage(), e);
        }
        Threads.sleep(Duration.ofMillis(100));
      }
    }
  }

  private Map<String, String> remoteSettings() {
    return settings("jdbc:derby://localhost:" + port + "/", "org.apache.derby.jdbc.ClientDriver");
  }

  private Map<String, String> settings(String urlStart, String driver) {
    return Map.of(
        URL,
        urlStart + database() + ";create=true",
        "javax.jdo.option.ConnectionDriverName",
        driver,
        "javax.jdo.option.ConnectionUserName",
        USER,
        "javax.jdo.option.ConnectionPassword",
        key,
        "hive.metastore.schema.verification",
        "false",
        "datanucleus.schema.autoCreateAll",
        "true");
  }

  private Path database() {
    return directory.resolve("db");
  }

  private static Path invitation(Path directory) {
    return directory.resolve("shared.json");
  }

  @Override
  public void close() throws IOException {
    if (lock == null) {
      return;
    }
    try (lock) {
      Files.deleteIfExists(invitation(directory));
      DriverManager.getConnection("jdbc:derby:" + database() + ";shutdown=true", USER, key).close();
    } catch (SQLException expected) {
      // Derby reports a clean shutdown by throwing, and recovers from any other.
    }
  }
}
