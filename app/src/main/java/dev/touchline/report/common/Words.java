package dev.touchline.report.common;

import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.history.Scope;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Position;
import dev.touchline.numeric.Clamp;
import dev.touchline.numeric.Estimate;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers, dates and terms as a coach reads them. */
public final class Words {
  /** In the order in which pages show them: defending first. */
  public static final List<Phase> PHASES = List.of(Phase.OUT, Phase.IN);

  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH);

  private static final Pattern NOT_IN_A_SLUG = Pattern.compile("[^a-z0-9]+");

  private Words() {}

  public static String decimal(double value, int places) {
    String size = String.format(Locale.ROOT, "%,." + places + "f", Math.abs(value));
    return value < 0 && !isZero(size) ? "−" + size : size;
  }

  public static String whole(double value) {
    return decimal(value, 0);
  }

  /** A whole number with its sign: "+3", "−2" or "±0". */
  public static String signed(double value) {
    return signed(value, 0);
  }

  public static String signed(double value, int places) {
    String size = decimal(Math.abs(value), places);
    return (isZero(size) ? "±" : value > 0 ? "+" : "−") + size;
  }

  /** With its interval: "+0.12 (−0.05 to +0.29)". */
  public static String signed(Estimate estimate, int places) {
    return "%s (%s to %s)"
        .formatted(
            signed(estimate.value(), places),
            signed(estimate.low(), places),
            signed(estimate.high(), places));
  }

  private static boolean isZero(String figure) {
    return figure.chars().allMatch(character -> character == '0' || character == '.');
  }

  public static String percent(double share) {
    return Math.round(100 * share) + "%";
  }

  /** A probability, which is never written as a certainty. */
  public static String chance(double probability) {
    return percent(Clamp.between(0.01, probability, 0.99));
  }

  /** From the start of the first interval to the end of the last, such as "1' to 62'". */
  public static String minutes(List<Interval> intervals) {
    Interval last = intervals.get(intervals.size() - 1);
    Moment end = new Moment(last.period(), Math.nextDown((float) last.end()));
    return intervals.get(0).from().minuteLabel() + " to " + end.minuteLabel();
  }

  /** Seconds of play as "12 minutes", and never as none. */
  public static String play(double seconds) {
    return count(Math.max(1, Math.round(seconds / 60)), "minute");
  }

  /** A constant as words: LEFT_BACK is "Left back". */
  public static String of(Enum<?> constant) {
    return capitalised(constant.name().toLowerCase(Locale.ROOT).replace('_', ' '));
  }

  public static String metres(double metres) {
    return whole(metres) + "\u00a0m";
  }

  /** "1 shot", "2 shots", "3 matches", "4 passes". */
  public static String count(long number, String noun) {
    String plural = noun + (noun.endsWith("ch") || noun.endsWith("s") ? "es" : "s");
    return whole((double) number) + " " + (number == 1 ? noun : plural);
  }

  /** "3 of 4 matches". */
  public static String outOf(long some, long all, String noun) {
    return whole((double) some) + " of " + count(all, noun);
  }

  /** "A, B and C". */
  public static String list(List<String> items) {
    int last = items.size() - 1;
    return last < 1
        ? String.join("", items)
        : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
  }

  public static String capitalised(String words) {
    return words.isEmpty()
        ? words
        : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  public static String uncapitalised(String words) {
    return words.isEmpty()
        ? words
        : words.substring(0, 1).toLowerCase(Locale.ROOT) + words.substring(1);
  }

  /** Lower-case letters and digits with hyphens between, for the name of a part or a file. */
  public static String slug(Object name) {
    return NOT_IN_A_SLUG.matcher(name.toString().toLowerCase(Locale.ROOT)).replaceAll("-");
  }

  public static String phase(Phase phase) {
    return phase == Phase.BOTH
        ? "overall"
        : phase == Phase.IN ? "with the ball" : "without the ball";
  }

  /** A formation's name on its own, as in a title or a table. */
  public static String shape(String formation) {
    return formation.equals(Naming.UNKNOWN) ? "unclear" : formation;
  }

  /** A formation's name within a sentence. */
  public static String aShape(String formation) {
    return formation.equals(Naming.UNKNOWN) ? "an unclear shape" : "a " + formation;
  }

  public static String date(LocalDate day) {
    return DATE.format(day);
  }

  /** Empty for an undated match. */
  public static String date(MatchSheet match) {
    return match.date().map(DATE::format).orElse("");
  }

  /** From the first date to the last; empty when no match has one. */
  public static String dates(List<MatchSheet> matches) {
    List<LocalDate> days =
        matches.stream().flatMap(match -> match.date().stream()).distinct().sorted().toList();
    return switch (days.size()) {
      case 0 -> "";
      case 1 -> DATE.format(days.get(0));
      default -> DATE.format(days.get(0)) + " to " + DATE.format(days.get(days.size() - 1));
    };
  }

  /** A match's title, which also says when extra time settled it. */
  public static String result(MatchSheet match) {
    boolean settled =
        match.wentToExtraTime() && match.details().shootOut() == null && match.winner().isPresent();
    return match.title() + (settled ? " (after extra time)" : "");
  }

  /** Such as "Round 12" or "Final"; empty where the files do not say. */
  public static String round(MatchSheet match) {
    String round = match.details().round();
    return round.matches("\\d+") ? "Round " + round : round;
  }

  /**
   * The limits of a scope that its dates do not show, such as "Last 5 home matches"; else empty.
   */
  public static String limits(Scope scope) {
    String venue = scope.venue() == null ? "" : slug(scope.venue()) + " ";
    if (scope.last() != null) {
      return "Last " + count(scope.last(), venue + "match");
    }
    return venue.isEmpty() ? "" : capitalised(venue + "matches");
  }

  /** Empty for an unknown one. */
  public static String position(Position position) {
    return position == Position.UNKNOWN ? "" : capitalised(position.label());
  }

  /** The parts that are not empty, with dots between them. */
  public static String dotted(String... parts) {
    return String.join(" · ", Stream.of(parts).filter(part -> !part.isEmpty()).toList());
  }
}
