package dev.touchline.formation.position;

import dev.touchline.formation.name.Naming;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/** Makes one side's stints add up to its players' minutes. */
final class GapFilling {
  private final MatchSheet sheet;
  private final Side side;
  private final List<PositionStint> known;
  private final NavigableSet<Moment> cuts = new TreeSet<>();

  GapFilling(MatchSheet sheet, Side side, List<PositionStint> both) {
    this.sheet = sheet;
    this.side = side;
    known = both.stream().filter(stint -> stint.side() == side).toList();
    for (PositionStint stint : known) {
      cuts.add(stint.interval().from());
      cuts.add(stint.interval().until());
    }
  }

  List<PositionStint> stints() {
    List<PositionStint> stints = new ArrayList<>();
    for (Player player : sheet.team(side).squad()) {
      List<PositionStint> own =
          known.stream().filter(stint -> stint.player().equals(player.id())).toList();
      for (Interval played : player.onPitch()) {
        double start = played.start();
        while (start < played.end()) {
          Moment next = cuts.higher(new Moment(played.period(), start));
          double end = next != null && played.contains(next) ? next.seconds() : played.end();
          append(stints, stint(player, own, new Interval(played.period(), start, end)));
          start = end;
        }
      }
    }
    stints.removeIf(stint -> stint.position() == Position.UNKNOWN);
    return stints;
  }

  private PositionStint stint(Player player, List<PositionStint> own, Interval part) {
    PositionStint nearest = own.isEmpty() ? null : own.get(0);
    for (PositionStint stint : own) {
      nearest = part.middle().isBefore(stint.interval().from()) ? nearest : stint;
    }
    Position position = nearest == null ? player.position().sided() : nearest.position();
    String role = nearest == null ? position.abbreviation() : nearest.role();
    if (nearest != null && nearest.interval().contains(part.middle())) {
      return new PositionStint(side, player.id(), part, position, role, nearest.formation());
    }
    // A keeper's role is the same in every formation. Another's may not be in this one.
    String formation =
        position == Position.GOALKEEPER ? formationAt(part.middle()) : Naming.UNKNOWN;
    return new PositionStint(side, player.id(), part, position, role, formation);
  }

  private String formationAt(Moment moment) {
    return known.stream()
        .filter(stint -> stint.interval().contains(moment))
        .map(PositionStint::formation)
        .findFirst()
        .orElse(Naming.UNKNOWN);
  }

  private static void append(List<PositionStint> stints, PositionStint next) {
    PositionStint last = stints.isEmpty() ? null : stints.get(stints.size() - 1);
    if (last != null
        && last.interval().until().equals(next.interval().from())
        && last.during(next.interval()).equals(next)) {
      Interval both =
          new Interval(next.interval().period(), last.interval().start(), next.interval().end());
      stints.set(stints.size() - 1, last.during(both));
    } else {
      stints.add(next);
    }
  }
}
