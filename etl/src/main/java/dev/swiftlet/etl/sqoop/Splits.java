package dev.swiftlet.etl.sqoop;

import dev.swiftlet.etl.jdbc.Dialect;
import dev.swiftlet.etl.jdbc.Kind;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Conditions that divide a table among mappers, so that each row meets exactly one. */
final class Splits {
  private static final DateTimeFormatter SECONDS =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);

  private Splits() {}

  /** The conditions for all the values in a range, and beyond it at both ends, but not NULL. */
  static List<String> of(String column, Range range, int mappers, Dialect dialect) {
    if (range.low() == null || range.high() == null) {
      return List.of(column + " IS NOT NULL");
    }
    Optional<List<String>> cuts = cuts(range.kind(), range.low(), range.high(), mappers);
    if (cuts.isEmpty()) {
      return byHash(column, mappers, dialect);
    }
    if (cuts.get().isEmpty()) {
      return List.of(column + " IS NOT NULL");
    }
    List<String> conditions = new ArrayList<>();
    String from = "";
    for (String cut : cuts.get()) {
      conditions.add(from + column + " < " + cut);
      from = column + " >= " + cut + " AND ";
    }
    conditions.add(from.substring(0, from.length() - " AND ".length()));
    return List.copyOf(conditions);
  }

  /** For text, whose order depends on a collation, and all else that has no arithmetic. */
  static List<String> byHash(String column, int mappers, Dialect dialect) {
    return IntStream.range(0, mappers)
        .mapToObj(i -> "MOD(" + dialect.hash(column) + ", " + mappers + ") = " + i)
        .toList();
  }

  private static Optional<List<String>> cuts(Kind kind, String low, String high, int mappers) {
    try {
      if (kind.isNumber()) {
        return Optional.of(
            between(whole(low), whole(high), mappers).map(BigInteger::toString).toList());
      }
      if (kind.isDate()) {
        // Whole days, as an hour may be missing or repeated in the server's time zone.
        return Optional.of(
            between(day(low), day(high), mappers)
                .map(day ->
                    "'" + SECONDS.format(LocalDate.ofEpochDay(day.longValue()).atTime(12, 0)) + "'")
                .toList());
      }
      return Optional.empty();
    } catch (NumberFormatException | DateTimeException | IndexOutOfBoundsException _) {
      return Optional.empty(); // NaN, infinity or a zero date
    }
  }

  /** The same points as Sqoop's, so that each file holds the same rows. */
  private static Stream<BigInteger> between(BigInteger low, BigInteger high, int mappers) {
    BigInteger span = high.subtract(low).max(BigInteger.ZERO);
    BigInteger[] step = span.divideAndRemainder(BigInteger.valueOf(mappers));
    int cuts = span.compareTo(BigInteger.valueOf(mappers)) <= 0 ? span.intValue() : mappers - 1;
    return IntStream.rangeClosed(1, cuts)
        .mapToObj(BigInteger::valueOf)
        .map(i -> low.add(step[0].multiply(i)).add(step[1].min(i)));
  }

  private static BigInteger whole(String number) {
    return new BigDecimal(number).toBigInteger();
  }

  private static BigInteger day(String date) {
    return BigInteger.valueOf(LocalDate.parse(date.substring(0, 10)).toEpochDay());
  }
}
