package dev.swiftlet.cluster.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.sun.net.httpserver.HttpExchange;
import dev.swiftlet.cluster.util.Json;
import dev.swiftlet.cluster.util.Refusal;
import java.io.IOException;
import java.net.URLDecoder;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * An API request.
 *
 * @param id the name or id in its path
 */
record Request(HttpExchange exchange, String id) {
  private static final int MAX_BODY = 1 << 20;

  <T> T body(Class<T> type) throws IOException {
    byte[] bytes = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
    if (bytes.length > MAX_BODY) {
      throw Refusal.invalid("The request is longer than 1 MiB.");
    }
    try {
      JsonNode tree = Json.MAPPER.readTree(bytes);
      if (!tree.isObject()) {
        throw Refusal.invalid("The request needs a JSON object as its body.");
      }
      return Json.MAPPER.treeToValue(tree, type);
    } catch (UnrecognizedPropertyException e) {
      throw Refusal.invalid(
          "Unknown key '%s'. Use one of: %s."
              .formatted(e.getPropertyName(), e.getKnownPropertyIds()));
    } catch (JsonProcessingException e) {
      throw Refusal.invalid(
          e instanceof JsonMappingException wrong && !wrong.getPath().isEmpty()
              ? "'%s' has a wrong value. See /openapi.yaml."
                  .formatted(wrong.getPath().getFirst().getFieldName())
              : "The body is not JSON: " + e.getOriginalMessage());
    }
  }

  Optional<String> query(String name) {
    String query = Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
    return Pattern.compile("&")
        .splitAsStream(query)
        .filter(pair -> pair.startsWith(name + "="))
        .map(pair -> URLDecoder.decode(pair.substring(name.length() + 1), UTF_8))
        .findFirst();
  }

  static <T> T required(@Nullable T value, String key) throws Refusal {
    if (value == null) {
      throw Refusal.invalid("'" + key + "' is missing.");
    }
    return value;
  }
}
