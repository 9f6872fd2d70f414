package dev.touchline.results;

import dev.touchline.analysis.Names;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.table.Table;
import dev.touchline.workspace.Correction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The user's corrections, with the names of what they are about. */
public final class CorrectionTable {
  private CorrectionTable() {}

  public static Table of(List<Correction> corrections, List<MatchSheet> matches, Names names) {
    Map<VendorId, String> titles = new HashMap<>();
    matches.forEach(match -> titles.put(match.id(), match.title()));
    return new Columns<Correction>()
        .count("number", "to undo it by", Correction::number)
        .text("subject", "player, team or match", Correction::subject)
        .text("id", "", Correction::id)
        .text("name", "", row -> nameOf(row.about(), titles, names))
        .text("field", "", Correction::field)
        .text("value", "for an absence, its reason", Correction::value)
        .date("first_day", "of an absence", Correction::firstDay)
        .date("last_day", "", Correction::lastDay)
        .vendor(Correction::about)
        .of(corrections);
  }

  private static String nameOf(VendorId id, Map<VendorId, String> titles, Names names) {
    if (id instanceof PlayerId player) {
      return names.of(names.inUse(player));
    }
    return id instanceof TeamId team ? names.of(team) : titles.getOrDefault(id, id.id());
  }
}
