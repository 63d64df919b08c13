package dev.swiftlet.hadoop.store;

import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.http.Urls;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * What a status needs beyond length and name. It rides in the content type's parameters, the only
 * metadata that a listing returns.
 */
public final class Attributes {
  private static final String FILE_TYPE = "application/octet-stream";
  private static final String DIRECTORY_TYPE = "application/directory";
  private static final Set<String> DIRECTORY_TYPES =
      Set.of(DIRECTORY_TYPE, "text/directory", "application/x-directory", "httpd/unix-directory");

  /** Always the first of our parameters; those before it are another tool's. */
  private static final String MODIFIED = "swiftlet-mtime";

  private static final String ACCESSED = "atime";
  private static final String MODE = "mode";
  private static final String OWNER = "owner";
  private static final String GROUP = "group";
  private static final String SIZE = "size";
  private static final String ETAG = "etag";
  private static final String ASK = "ask";
  private static final List<String> ORDER =
      List.of(MODIFIED, ACCESSED, MODE, OWNER, GROUP, SIZE, ETAG);

  private final String contentType;

  private Attributes(String contentType) {
    this.contentType = contentType;
  }

  public static Attributes parse(String contentType) {
    return new Attributes(contentType);
  }

  public static Attributes newFile() {
    return new Attributes(FILE_TYPE);
  }

  public static Attributes newDirectory() {
    return new Attributes(DIRECTORY_TYPE).withModified(System.currentTimeMillis());
  }

  public String contentType() {
    return contentType;
  }

  /** Sets the content type, and the time as rclone and the swift command read it. */
  public void addTo(Map<String, String> headers) {
    headers.put(Store.CONTENT_TYPE, contentType);
    modified()
        .ifPresent(millis ->
            headers.put(
                ObjectInfo.META + "mtime",
                BigDecimal.valueOf(millis, 3).setScale(6).toPlainString()));
  }

  /** Whether this connector wrote the content type. */
  public boolean isOurs() {
    return start() >= 0;
  }

  public boolean isDirectoryType() {
    int end = contentType.indexOf(';');
    return DIRECTORY_TYPES.contains(
        (end < 0 ? contentType : contentType.substring(0, end)).trim().toLowerCase(Locale.ROOT));
  }

  public OptionalLong modified() {
    return number(MODIFIED, 10);
  }

  public OptionalLong accessed() {
    return number(ACCESSED, 10);
  }

  public OptionalLong mode() {
    return number(MODE, 8);
  }

  public Optional<String> owner() {
    return get(OWNER).map(Urls::decode);
  }

  public Optional<String> group() {
    return get(GROUP).map(Urls::decode);
  }

  /** Present for the large files that this connector wrote. */
  public OptionalLong largeSize() {
    return number(SIZE, 10);
  }

  public Optional<String> largeEtag() {
    return get(ETAG);
  }

  /** Whether a listed object that looks empty is known to be so. */
  boolean meansPlain() {
    return isOurs() && get(SIZE).isEmpty();
  }

  public Attributes withModified(long millis) {
    return with(MODIFIED, Long.toString(millis));
  }

  public Attributes withAccessed(long millis) {
    return with(ACCESSED, Long.toString(millis));
  }

  public Attributes withMode(int mode) {
    return with(MODE, Integer.toOctalString(mode));
  }

  public Attributes withOwner(String owner) {
    return with(OWNER, Urls.encode(owner));
  }

  public Attributes withGroup(String group) {
    return with(GROUP, Urls.encode(group));
  }

  public Attributes asLarge(long size, String etag) {
    return with(SIZE, Long.toString(size)).with(ETAG, etag);
  }

  public Attributes asPlain() {
    return with(SIZE, "").with(ETAG, "");
  }

  /** For another tool's manifest or link, whose length only a HEAD can tell. */
  public Attributes asUnlisted() {
    return asPlain().with(SIZE, ASK);
  }

  /** Our parameters alone, whatever a server has done to the rest. */
  String ownParameters() {
    return isOurs() ? with("", "").contentType.substring(start()) : "";
  }

  private int start() {
    int name = contentType.indexOf(MODIFIED + "=");
    return name < 0 ? -1 : contentType.lastIndexOf(';', name);
  }

  private Optional<String> get(String name) {
    int from = start();
    int at = from < 0 ? -1 : contentType.indexOf(";" + name + "=", from);
    if (from >= 0 && at < 0) {
      at = contentType.indexOf("; " + name + "=", from);
    }
    if (at < 0) {
      return Optional.empty();
    }
    int end = contentType.indexOf(';', at + 1);
    return Optional.of(
        contentType
            .substring(contentType.indexOf('=', at) + 1, end < 0 ? contentType.length() : end)
            .trim());
  }

  private OptionalLong number(String name, int radix) {
    Optional<String> value = get(name);
    try {
      return value.isEmpty()
          ? OptionalLong.empty()
          : OptionalLong.of(Long.parseLong(value.get(), radix));
    } catch (NumberFormatException e) {
      return OptionalLong.empty();
    }
  }

  private Attributes with(String name, String value) {
    String base = isOurs() ? contentType.substring(0, start()) : contentType;
    StringBuilder changed = new StringBuilder(base.isEmpty() ? FILE_TYPE : base);
    for (String parameter : ORDER) {
      String current =
          parameter.equals(name)
              ? value
              : get(parameter).orElse(parameter.equals(MODIFIED) ? "0" : "");
      if (!current.isEmpty()) {
        changed.append(';').append(parameter).append('=').append(current);
      }
    }
    return new Attributes(changed.toString());
  }
}
