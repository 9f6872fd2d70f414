package dev.touchline.report;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.VendorId;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Links between the files of one folder. */
final class FileLinks implements Links {
  static final String HOME = "index.html";

  private static final int LONGEST_SLUG = 40;
  private static final Pattern OUR_NAMES =
      Pattern.compile("(match|team)-[a-z0-9-]*-[0-9a-f]{8}\\.html");

  private final Map<VendorId, String> files = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  FileLinks(List<MatchSheet> matches) {
    for (MatchSheet match : matches) {
      files.put(match.id(), freeName("match", match.id()));
      files.computeIfAbsent(match.home().id(), team -> freeName("team", team));
      files.computeIfAbsent(match.away().id(), team -> freeName("team", team));
    }
  }

  @Override
  public Optional<String> home() {
    return Optional.of(HOME);
  }

  @Override
  public Optional<String> to(VendorId subject) {
    return Optional.ofNullable(files.get(subject));
  }

  String fileOf(VendorId subject) {
    return requireNonNull(files.get(subject));
  }

  /** Whether a file is named as our pages are, yet is no team's or match's now. */
  boolean isOutdated(String file) {
    return OUR_NAMES.matcher(file).matches() && !taken.contains(file);
  }

  /** An id is any text, so only its plain letters go in the name; a hash keeps ids apart. */
  private String freeName(String kind, VendorId subject) {
    String slug = Words.slug(subject.id());
    String stem = kind + "-" + slug.substring(0, Math.min(slug.length(), LONGEST_SLUG)) + "-";
    for (int hash = (subject.vendor() + "/" + subject.id()).hashCode(); ; hash++) {
      String name = stem + HexFormat.of().toHexDigits(hash) + ".html";
      if (taken.add(name)) {
        return name;
      }
    }
  }
}
