package dev.swiftlet.etl.sqoop;

import dev.swiftlet.etl.format.Delimiters;
import dev.swiftlet.etl.format.Layout;
import dev.swiftlet.etl.input.BadInput;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;

/** Reads the flags that describe files. */
final class FormatFlags {
  private final Flags flags;
  private final String prefix;

  private FormatFlags(Flags flags, String prefix) {
    this.flags = flags;
    this.prefix = prefix;
  }

  /** The layout of the files that an import writes. */
  static Layout layout(Flags flags) {
    flags.refuseTogether("as-parquetfile", "as-avrodatafile", "as-textfile");
    flags.refuseTogether("as-avrodatafile", "as-textfile", "hive-import");
    flags.refuseTogether("hive-drop-import-delims", "hive-delims-replacement");
    Layout.Type type =
        flags.has("as-parquetfile")
            ? Layout.Type.PARQUET
            : flags.has("as-avrodatafile") ? Layout.Type.AVRO : Layout.Type.TEXT;
    String standard = type == Layout.Type.AVRO ? "deflate" : "gzip";
    String codec =
        flags
            .find("compression-codec")
            .map(name ->
                name.replaceAll(".*\\.|Codec$", "")
                    .toLowerCase(Locale.ROOT)
                    .replace("default", "deflate"))
            .orElse(flags.has("compress") ? standard : null);
    boolean realDecimals =
        flags.has("hive-import")
            || Stream.of("avro", "parquet")
                .anyMatch(name ->
                    Boolean.parseBoolean(
                        flags.settings().get("sqoop." + name + ".logical_types.decimal.enable")));
    return new Layout(type, new FormatFlags(flags, "").delimiters(), codec, realDecimals);
  }

  /** The layout of the text that an export reads. */
  static Delimiters input(Flags flags) {
    return new FormatFlags(flags, "input-").delimiters();
  }

  private Delimiters delimiters() {
    boolean mysql = flags.has("mysql-delimiters");
    boolean hive = flags.has("hive-import");
    char required = character("enclosed-by", Delimiters.NONE);
    char quote =
        required != Delimiters.NONE
            ? required
            : character("optionally-enclosed-by", mysql ? '\'' : Delimiters.NONE);
    String marker = hive ? "\\N" : "null";
    return new Delimiters(
        character("fields-terminated-by", hive && !mysql ? '\1' : ','),
        character("lines-terminated-by", '\n'),
        quote,
        required != Delimiters.NONE,
        character("escaped-by", mysql ? '\\' : Delimiters.NONE),
        find("null-string").map(FormatFlags::unescape).orElse(marker),
        find("null-non-string").map(FormatFlags::unescape).orElse(marker),
        flags.has("hive-drop-import-delims")
            ? ""
            : flags.find("hive-delims-replacement").map(FormatFlags::unescape).orElse(null),
        hive);
  }

  private Optional<String> find(String name) {
    return flags.find(prefix + name).or(() -> flags.find(name));
  }

  /** Sqoop pasted these into Java source, so \\N means \N. A lone \N is taken as meant. */
  private static String unescape(String text) {
    return text.equals("\\N") ? text : StringEscapeUtils.unescapeJava(text);
  }

  private char character(String name, char standard) {
    String text = find(name).orElse(String.valueOf(standard));
    // In a workflow's <arg>, no shell takes the quotes off.
    text = text.replaceFirst("^(['\"])(.+)\\1$", "$2");
    if (text.matches("\\\\0[xX]\\p{XDigit}{1,4}")) {
      return (char) Integer.parseInt(text.substring(3), 16);
    }
    if (text.matches("\\\\0[0-7]{0,5}")) {
      return (char) Integer.parseInt(text.substring(1), 8);
    }
    String plain = text.matches("\\\\([bnrt'\"\\\\]|u\\p{XDigit}{4})") ? unescape(text) : text;
    if (plain.length() != 1) {
      throw new BadInput(
          "--" + name + " takes one character, such as , or \\t or \\001, not '" + text + "'.");
    }
    return plain.charAt(0);
  }
}
