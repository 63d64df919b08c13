package dev.swiftlet.etl.sqoop;

import dev.swiftlet.etl.engine.Work;
import dev.swiftlet.etl.input.BadInput;
import dev.swiftlet.etl.input.Source;
import dev.swiftlet.etl.jdbc.Database;
import dev.swiftlet.etl.jdbc.Dialect;
import java.io.Console;
import java.io.IOException;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.Path;

/** Finds the database and its password from the flags. */
final class Login {
  private static final Pattern DRIVERS =
      Pattern.compile(
          "com\\.mysql\\.(cj\\.)?jdbc\\.Driver|org\\.gjt\\.mm\\.mysql\\.Driver"
              + "|org\\.mariadb\\.jdbc\\.Driver|org\\.postgresql\\.Driver");

  private Login() {}

  static void check(Flags flags) {
    Dialect.of(flags.get("connect"));
    flags.refuseTogether("password", "password-file", "password-alias", "P");
    String driver = flags.find("driver").orElse("org.mariadb.jdbc.Driver");
    if (!DRIVERS.matcher(driver).matches()) {
      throw new BadInput(
          "--driver "
              + driver
              + " is not a driver of MySQL, MariaDB or PostgreSQL. Leave the flag out.");
    }
  }

  static Database database(Flags flags, Function<String, Path> locate, Work work)
      throws IOException {
    String password = flags.find("password").orElse(null);
    if (flags.has("password-file")) {
      // Editors end a file with a line break, which Sqoop took for part of the password.
      password =
          Source.read(locate.apply(flags.get("password-file")), work.conf())
              .text()
              .replaceFirst("\n+\\z", "");
    } else if (flags.has("password-alias")) {
      char[] stored = work.conf().getPasswordFromCredentialProviders(flags.get("password-alias"));
      if (stored == null) {
        throw new BadInput(
            "--password-alias names nothing in -Dhadoop.security.credential.provider.path.");
      }
      password = new String(stored);
    } else if (flags.has("P")) {
      password = ask();
    }
    if (password != null) {
      work.log().secrets().add(password);
    }
    return new Database(
        flags.get("connect"),
        flags.find("username").orElse(null),
        password,
        flags.find("schema").orElse(null));
  }

  @SuppressWarnings("SystemConsoleNull") // It is null without a terminal.
  private static String ask() {
    Console console = System.console();
    char[] typed = console == null ? null : console.readPassword("Password: ");
    if (typed == null) {
      throw new BadInput("-P needs a terminal. Use --password-file.");
    }
    return new String(typed);
  }
}
