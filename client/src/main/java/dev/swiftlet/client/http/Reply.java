package dev.swiftlet.client.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.swiftlet.client.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpEntity;

/** A server's answer, valid while its handler runs. A broken body is a passing fault. */
public final class Reply {
  private static final int MAX_DOCUMENT = 1 << 30;
  private static final int MAX_EXPLANATION = 4096;

  private final Request request;
  private final ClassicHttpResponse response;
  private final InputStream body;

  /** Turns an answer into a result, or throws {@link TransientException} to have it resent. */
  public interface Handler<T> {
    T handle(Reply reply) throws IOException;
  }

  Reply(Request request, ClassicHttpResponse response) throws IOException {
    this.request = request;
    this.response = response;
    HttpEntity entity = response.getEntity();
    body = entity == null ? InputStream.nullInputStream() : entity.getContent();
  }

  public int status() {
    return response.getCode();
  }

  public Optional<String> header(String name) {
    return Optional.ofNullable(response.getFirstHeader(name)).map(Header::getValue);
  }

  /** A header that holds a whole number. */
  public OptionalLong number(String name) {
    try {
      return OptionalLong.of(Long.parseLong(header(name).orElse("")));
    } catch (NumberFormatException e) {
      return OptionalLong.empty();
    }
  }

  /** The time of the answer by the server's clock, to the second. */
  public Instant serverTime() {
    return header("Date").map(DateUtils::parseStandardDate).orElseGet(Instant::now);
  }

  /** All headers, with their names in lower case. */
  public Map<String, String> headers() {
    Map<String, String> headers = new HashMap<>();
    for (Header header : response.getHeaders()) {
      headers.put(header.getName().toLowerCase(Locale.ROOT), header.getValue());
    }
    return headers;
  }

  /** Reads at least one byte of a body that must have more. */
  public int read(byte[] buffer, int offset, int length) throws TransientException {
    int count;
    try {
      count = body.read(buffer, offset, length);
    } catch (IOException e) {
      throw new TransientException(e);
    }
    if (count < 0) {
      throw new TransientException("the answer ended early");
    }
    return count;
  }

  public byte[] bytes() throws TransientException {
    try {
      return body.readNBytes(MAX_DOCUMENT);
    } catch (IOException e) {
      throw new TransientException(e);
    }
  }

  public Json json() throws TransientException {
    byte[] document = bytes();
    try {
      return Json.parse(document);
    } catch (IOException e) {
      // The parser's message would quote the body, which may hold a token.
      throw notSwift();
    }
  }

  /** Passes only the statuses that the request's success would have. */
  public Reply expect(int... statuses) throws IOException {
    for (int expected : statuses) {
      if (status() == expected) {
        return this;
      }
    }
    throw status() < 300 ? notSwift() : failure();
  }

  /** For an answer that claims success but is something else, such as a balancer's error page. */
  public TransientException notSwift() {
    return new TransientException(
        "status "
            + status()
            + " with "
            + header("Content-Type").orElse("no content type")
            + " is not the answer of an object store. Check the proxies and load balancers on the way");
  }

  public IOException failure() {
    // The answer to a HEAD has no body to say why.
    String guess =
        status() == 400 && request.method.equals("HEAD")
            ? ". Check the name: some servers want 3 characters or more in a container's"
            : "";
    return Failures.of(request.toString(), status(), explanation() + guess);
  }

  /** The status, the start of the body and the request id. */
  String explanation() {
    String text;
    try {
      text = new String(body.readNBytes(MAX_EXPLANATION), UTF_8);
    } catch (IOException e) {
      text = "";
    }
    for (Map.Entry<String, String> header : request.headers.entrySet()) {
      if (header.getKey().matches("X-Auth-(Token|Key)|X-Subject-Token")) {
        text = text.replace(header.getValue(), "***");
      }
    }
    text = text.replaceAll("<h1>.*?</h1>|<[^>]*>", " ").replaceAll("\\s+", " ").trim();
    return status()
        + " "
        + Objects.toString(response.getReasonPhrase(), "")
        + (text.isEmpty() ? "" : ": " + text.substring(0, Math.min(text.length(), 200)))
        + header("X-Trans-Id").map(id -> " (request " + id + ")").orElse("");
  }

  /** Reads a short remainder, so that the connection can serve again. */
  boolean drain() {
    try {
      return body.read() < 0
          || (number("Content-Length").orElse(0) <= MAX_EXPLANATION
              && body.readNBytes(MAX_EXPLANATION).length < MAX_EXPLANATION);
    } catch (IOException e) {
      return false;
    }
  }
}
