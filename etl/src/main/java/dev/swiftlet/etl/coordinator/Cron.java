package dev.swiftlet.etl.coordinator;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Oozie's five-field schedule, in UTC, where the days of the week run from 1 for Sunday. */
final class Cron {
  private static final Pattern ITEM =
      Pattern.compile("(?:[*?]|(\\w+)(?:-(\\w+))?)(?:/([1-9]\\d?))?");
  private static final List<String> MONTHS =
      List.of("JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC".split(" "));
  private static final List<String> DAYS = List.of("SUN MON TUE WED THU FRI SAT".split(" "));

  private final BitSet minutes;
  private final BitSet hours;
  private final BitSet daysOfMonth;
  private final BitSet months;
  private final BitSet daysOfWeek;

  /** Throws IllegalArgumentException for what is no such schedule. */
  Cron(String text) {
    String[] fields = text.toUpperCase(Locale.ROOT).split("\\s+", -1);
    if (fields.length != 5) {
      throw new IllegalArgumentException(text);
    }
    minutes = field(fields[0], 0, 59, List.of());
    hours = field(fields[1], 0, 23, List.of());
    daysOfMonth = field(fields[2], 1, 31, List.of());
    months = field(fields[3], 1, 12, MONTHS);
    daysOfWeek = field(fields[4], 1, 7, DAYS);
  }

  /** The times from one instant up to, but without, another. */
  Stream<Instant> between(Instant start, Instant end) {
    return Stream.iterate(
            start.truncatedTo(ChronoUnit.DAYS), end::isAfter, day -> day.plus(Duration.ofDays(1)))
        .filter(day -> includes(LocalDate.ofInstant(day, ZoneOffset.UTC)))
        .flatMap(day ->
            hours.stream()
                .boxed()
                .flatMap(hour ->
                    minutes.stream()
                        .mapToObj(minute -> day.plus(Duration.ofMinutes(60L * hour + minute)))))
        .filter(time -> !time.isBefore(start) && time.isBefore(end));
  }

  private boolean includes(LocalDate day) {
    boolean byMonth = daysOfMonth.get(day.getDayOfMonth());
    boolean byWeek = daysOfWeek.get(day.getDayOfWeek().getValue() % 7 + 1);
    boolean bothGiven = daysOfMonth.cardinality() < 31 && daysOfWeek.cardinality() < 7;
    return months.get(day.getMonthValue()) && (bothGiven ? byMonth || byWeek : byMonth && byWeek);
  }

  private static BitSet field(String text, int least, int most, List<String> names) {
    BitSet values = new BitSet();
    for (String part : text.split(",", -1)) {
      Matcher item = ITEM.matcher(part);
      if (!item.matches()) {
        throw new IllegalArgumentException(part);
      }
      int from = item.group(1) == null ? least : number(item.group(1), names);
      boolean single = item.group(1) != null && item.group(3) == null;
      int to = item.group(2) != null ? number(item.group(2), names) : single ? from : most;
      if (from < least || to > most || from > to) {
        throw new IllegalArgumentException(part);
      }
      for (int value = from;
          value <= to;
          value += Integer.parseInt(requireNonNullElse(item.group(3), "1"))) {
        values.set(value);
      }
    }
    return values;
  }

  private static int number(String text, List<String> names) {
    return names.contains(text) ? names.indexOf(text) + 1 : Integer.parseInt(text);
  }
}
