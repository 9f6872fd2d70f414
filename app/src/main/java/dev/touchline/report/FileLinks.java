package dev.touchline.report;

import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.PlainName;
import dev.touchline.match.PlayerId;
import dev.touchline.match.VendorId;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Links between the files of one folder, as seen from one season's pages. A file's name rests on
 * its subject alone, so adding matches moves no page.
 *
 * @param several whether the front page lists seasons; otherwise it is the one season's page
 */
record FileLinks(Season season, String front, boolean several) implements Links {
  private static final int LONGEST_SLUG = 40;
  private static final int HASH_DIGITS = 12;
  private static final Pattern OUR_NAMES =
      Pattern.compile("(league|match|team)-[a-z0-9-]*-[0-9a-f]{8,12}\\.html");

  static boolean isNamedAsOurs(String file) {
    return OUR_NAMES.matcher(file).matches();
  }

  @Override
  public Optional<String> home() {
    return Optional.of(front);
  }

  @Override
  public Optional<String> to(Season other) {
    return several
        ? Optional.of(name("league", other.title(), other.toString()))
        : Optional.empty();
  }

  /** Players have pages only in the app. */
  @Override
  public Optional<String> to(VendorId subject) {
    return subject instanceof PlayerId ? Optional.empty() : Optional.of(fileOf(subject));
  }

  String leagueFile() {
    return to(season).orElse(front);
  }

  /** Of a match, or of a team in this season. */
  String fileOf(VendorId subject) {
    return subject instanceof MatchId
        ? name("match", subject.id(), subject.qualified())
        : name("team", subject.id() + " " + season.name(), subject.qualified() + season);
  }

  /** Names and ids are any text, so only their plain letters are used; a hash keeps them apart. */
  private static String name(String kind, String words, String identity) {
    String slug = Words.slug(PlainName.of(words));
    return "%s-%s-%s.html"
        .formatted(
            kind,
            slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)),
            PageFiles.digest(identity).substring(0, HASH_DIGITS));
  }
}
