package dev.swiftlet.hadoop.tree;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.client.ObjectInfo;
import dev.swiftlet.client.http.Urls;
import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.apache.hadoop.fs.PathIOException;

/** Extended attributes as metadata: one URL-encoded list, cut to fit the limit on a value. */
public final class ExtendedAttributes {
  private static final String HEADER = ObjectInfo.META + "swiftlet-xattr-";
  private static final int PIECE = 250;

  /** Swift allows 4,096 bytes of metadata, and the stamp needs some. */
  private static final int MOST = 13 * PIECE;

  private ExtendedAttributes() {}

  public static Map<String, byte[]> read(Map<String, String> headers) {
    StringBuilder list = new StringBuilder();
    for (int piece = 0; headers.containsKey(HEADER + piece); piece++) {
      list.append(headers.get(HEADER + piece));
    }
    Map<String, byte[]> attributes = new TreeMap<>();
    for (String pair : list.toString().split("&", -1)) {
      int equals = pair.indexOf('=');
      if (equals > 0) {
        attributes.put(
            URLDecoder.decode(pair.substring(0, equals), UTF_8),
            URLDecoder.decode(pair.substring(equals + 1), ISO_8859_1).getBytes(ISO_8859_1));
      }
    }
    return attributes;
  }

  public static void write(Map<String, byte[]> attributes, Map<String, String> headers, String file)
      throws IOException {
    StringJoiner joiner = new StringJoiner("&");
    attributes.forEach((name, value) ->
        joiner.add(
            Urls.encode(name)
                + "="
                + URLEncoder.encode(new String(value, ISO_8859_1), ISO_8859_1)));
    String list = joiner.toString();
    if (list.length() > MOST) {
      throw new PathIOException(
          file,
          "Its extended attributes would take "
              + list.length()
              + " bytes encoded, and Swift has room for "
              + MOST
              + ". Shorten or remove some");
    }
    headers.keySet().removeIf(name -> name.startsWith(HEADER));
    for (int start = 0; start < list.length(); start += PIECE) {
      headers.put(
          HEADER + start / PIECE, list.substring(start, Math.min(list.length(), start + PIECE)));
    }
  }
}
