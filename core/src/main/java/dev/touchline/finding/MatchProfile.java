package dev.touchline.finding;

import dev.touchline.finding.measure.Amount;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.match.Side;
import java.util.List;
import java.util.stream.Stream;

/** Both sides' measures in one match. Those that its feed does not record are left out. */
public record MatchProfile(List<Amount> home, List<Amount> away) {
  public static final MatchProfile NONE = new MatchProfile(List.of(), List.of());

  public MatchProfile {
    home = List.copyOf(home);
    away = List.copyOf(away);
  }

  public static MatchProfile of(SideEvents home) {
    return new MatchProfile(Measures.amounts(home), Measures.amounts(home.opponents()));
  }

  public MatchProfile plus(MatchProfile other) {
    return new MatchProfile(
        Stream.concat(home.stream(), other.home.stream()).toList(),
        Stream.concat(away.stream(), other.away.stream()).toList());
  }

  public List<Amount> amounts(Side side) {
    return side == Side.HOME ? home : away;
  }
}
