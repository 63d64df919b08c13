package dev.swiftlet.etl.coordinator;

import dev.swiftlet.etl.el.Expressions;
import dev.swiftlet.etl.input.Element;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A series of directories, one for each period. */
record Dataset(Element element, Frequency frequency, ZonedDateTime first) {
  static Dataset of(Element element, Expressions expressions) {
    element.allowOnly("uri-template done-flag");
    Frequency frequency =
        Frequency.parse(Times.attribute(element, "frequency", expressions))
            .orElseThrow(
                () -> element.error("frequency takes minutes, or a value like ${coord:days(1)}."));
    return new Dataset(
        element,
        frequency,
        Times.time(element, "initial-instance", expressions)
            .atZone(Times.zone(element, expressions)));
  }

  /** The directories of a data-in or data-out. Those before the first instance are left out. */
  List<String> directories(Element event, Period period) {
    event.allowOnly("instance start-instance end-instance");
    Expressions expressions = period.expressions(this, Map.of());
    Function<Element, Long> number =
        instance -> frequency.numberAt(first, Times.parse(expressions.apply(instance.source())));
    Stream<Long> numbers = event.all("instance").stream().map(number);
    if (event.all("instance").isEmpty()) {
      long from = number.apply(event.child("start-instance"));
      long to = number.apply(event.child("end-instance"));
      if (to - from > 100_000) {
        throw event.error("the range has more than the limit of 100,000 instances.");
      }
      numbers = Stream.iterate(to, each -> each >= from, each -> each - 1);
    }
    return numbers
        .filter(each -> each >= 0)
        .map(each -> directory(frequency.time(first, each), period))
        .toList();
  }

  /** The file, or directory, that shows an instance to be complete. */
  String flagOf(String directory, Period period) {
    String flag =
        element
            .find("done-flag")
            .map(each -> period.expressions(this, Map.of()).apply(each.source()).strip())
            .orElse("_SUCCESS");
    return flag.isEmpty() ? directory : directory + "/" + flag;
  }

  private String directory(Instant time, Period period) {
    Map<String, String> parts = new HashMap<>();
    Map.of("YEAR", "uuuu", "MONTH", "MM", "DAY", "dd", "HOUR", "HH", "MINUTE", "mm")
        .forEach((name, pattern) ->
            parts.put(
                name,
                DateTimeFormatter.ofPattern(pattern, Locale.ROOT)
                    .format(time.atOffset(ZoneOffset.UTC))));
    return period.expressions(this, parts).apply(element.child("uri-template").source()).strip();
  }
}
