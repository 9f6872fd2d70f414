package dev.touchline.formation.spell;

import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A match's strategic summary. Lists hold the home side's in order of time, then the away side's.
 */
public record MatchFormations(List<Setup> setups, List<Change> changes) {
  public MatchFormations {
    setups = List.copyOf(setups);
    changes = List.copyOf(changes);
  }

  public static MatchFormations of(MatchSheet sheet, Tracking tracking) {
    List<Setup> setups = new ArrayList<>();
    List<Change> changes = new ArrayList<>();
    for (Side side : Side.values()) {
      SidePlay play = new SidePlay(sheet, side, TeamFrames.completed(sheet, tracking, side));
      Segmentation segmentation = new Segmentation(play);
      setups.addAll(segmentation.setups());
      changes.addAll(segmentation.changes());
    }
    return new MatchFormations(setups, changes);
  }

  public List<Setup> setups(Side side) {
    return setups.stream().filter(setup -> setup.side() == side).toList();
  }

  public List<Change> changes(Side side) {
    return changes.stream().filter(change -> change.side() == side).toList();
  }

  public List<Spell> spells() {
    return setups.stream().flatMap(setup -> setup.spells().stream()).toList();
  }

  public Optional<Setup> setupAt(Side side, Moment moment) {
    return setups(side).stream()
        .filter(setup -> setup.intervals().stream().anyMatch(each -> each.contains(moment)))
        .findFirst();
  }

  public Optional<Spell> spellAt(Side side, Phase phase, Moment moment) {
    return setupAt(side, moment).flatMap(setup -> setup.spell(phase));
  }
}
