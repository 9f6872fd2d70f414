package dev.touchline.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.match.MatchId;
import dev.touchline.match.Moment;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.report.common.Words;
import java.net.URLEncoder;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/** A place in the app. Ids are any text, so they go in the query and never in the path. */
record Address(String path, Map<String, List<String>> query) {
  static final Address LEAGUE = at("/");

  static Address at(String path) {
    return new Address(path, Map.of());
  }

  /** The page of a match, a team or a player. */
  static Address of(VendorId subject) {
    String path =
        subject instanceof MatchId ? "/match" : subject instanceof TeamId ? "/team" : "/player";
    return at(path).with("id", subject);
  }

  static Address selection(TeamId team) {
    return at("/selection").with("id", team);
  }

  /** The replay that opens a little before a moment. */
  static Address replay(MatchId match, Moment moment) {
    return at("/replay")
        .with("id", match)
        .with("period", Integer.toString(moment.period()))
        .with("moment", Long.toString(Math.round(moment.seconds())));
  }

  Address with(String name, VendorId subject) {
    return with(name, subject.qualified());
  }

  Address with(String name, String value) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.put(name, List.of(value));
    return new Address(path, changed);
  }

  Address without(String name) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    changed.remove(name);
    return new Address(path, changed);
  }

  /** With some of another address's parameters. */
  Address keeping(List<String> names, Address other) {
    Map<String, List<String>> changed = new LinkedHashMap<>(query);
    names.stream()
        .filter(name -> !other.all(name).isEmpty())
        .forEach(name -> changed.put(name, other.all(name)));
    return new Address(path, changed);
  }

  /** A form's field that was left blank counts as not given. */
  List<String> all(String name) {
    return query.getOrDefault(name, List.of()).stream().filter(value -> !value.isBlank()).toList();
  }

  Optional<String> find(String name) {
    return all(name).stream().findFirst();
  }

  /** The id or name of what the page is about. */
  String subject() {
    return find("id")
        .orElseThrow(() -> new RefusedException("The address does not say whom or what to show."));
  }

  /** Seconds, or another measure that is never negative. */
  Optional<Double> number(String name) {
    return matching(name, "\\d{1,6}(\\.\\d+)?", "a number").map(Double::valueOf);
  }

  Optional<Integer> count(String name) {
    return matching(name, "[1-9]\\d{0,5}", "a whole number from 1").map(Integer::valueOf);
  }

  Optional<LocalDate> date(String name) {
    try {
      return find(name).map(LocalDate::parse);
    } catch (DateTimeParseException e) {
      throw new RefusedException(
          "'%s' must be a date such as 2022-12-14, not '%s'.".formatted(name, e.getParsedString()),
          e);
    }
  }

  /** One of an enum's constants, by its name in lower case. */
  <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
    List<E> choices = List.of(type.getEnumConstants());
    List<String> words = choices.stream().map(Words::slug).toList();
    return matching(name, String.join("|", words), "one of " + Words.list(words))
        .map(word -> choices.get(words.indexOf(word)));
  }

  private Optional<String> matching(String name, String pattern, String meaning) {
    Optional<String> value = find(name);
    if (value.isPresent() && !value.get().matches(pattern)) {
      throw new RefusedException(
          "'%s' must be %s, not '%s'.".formatted(name, meaning, value.get()));
    }
    return value;
  }

  @Override
  public String toString() {
    StringJoiner pairs = new StringJoiner("&", path + "?", "").setEmptyValue(path);
    query.forEach(
        (name, values) -> values.forEach(value -> pairs.add(encoded(name) + "=" + encoded(value))));
    return pairs.toString();
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, UTF_8).replace("%3A", ":");
  }
}
