package dev.swiftlet.client.http;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;

/** The one place where a status becomes an exception type and a piece of advice. */
final class Failures {
  private Failures() {}

  static boolean isTransient(int status) {
    return status == 408
        || status == 429
        || status == 498
        || status == 499
        || (status >= 500 && status != 501);
  }

  static IOException of(String what, int status, String answer) {
    String message = what + ": " + answer + ". ";
    switch (status) {
      case 401:
      case 403:
        return new AccessDeniedException(
            null, null, message + "Check that these credentials have rights to the container.");
      case 404:
        return new FileNotFoundException(message.trim());
      case 413:
        return new QuotaExceededException(
            status, message + "Delete data, or raise the quota of the container or account.");
      case 507:
        return new QuotaExceededException(
            status, message + "Free space in the cluster, then rerun.");
      case 429:
      case 498:
        return new StatusException(
            status,
            message
                + "The server limits the rate: lower fs.swift.parallelism, or raise"
                + " fs.swift.retry.time.");
      default:
        return new StatusException(
            status,
            status / 100 == 3
                ? message + "Redirects are not followed: configure the final URL."
                : message.trim());
    }
  }
}
