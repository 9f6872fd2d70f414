package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Matches that one model may pool: vendors count differently, and leagues play differently. */
public record Competition(String vendor, String name) {
  private static final Pattern FINALS =
      Pattern.compile(
          "(?i)world.?cup|\\beuros?\\b|european.?championship|copa.?am[eé]rica|cup of nations"
              + "|asian cup|gold cup|olympic");
  private static final Pattern QUALIFYING = Pattern.compile("(?i)qualif");

  /** By name. Each refit of the ratings asks for every match, and the patterns are slow. */
  private static final Map<String, Boolean> IS_TOURNAMENT = new ConcurrentHashMap<>();

  public static Competition of(MatchSheet match) {
    return new Competition(match.home().id().vendor(), match.competition());
  }

  /** As the vendor or the user has said; otherwise true at a tournament. */
  public static boolean onNeutralGround(MatchSheet match) {
    Boolean said = match.details().neutral();
    return said == null ? of(match).isTournament() : said;
  }

  /** Whether these are finals held in one place. Only the name says so from the first match on. */
  public boolean isTournament() {
    return IS_TOURNAMENT.computeIfAbsent(
        name, text -> FINALS.matcher(text).find() && !QUALIFYING.matcher(text).find());
  }
}
