package dev.touchline.value;

import dev.touchline.numeric.Estimate;
import dev.touchline.value.Appearances.ClubPlayer;
import dev.touchline.value.PartRates.Belief;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Values players from some matches and nothing else, so that any earlier day can be asked. */
public final class PlayerValues {
  private PlayerValues() {}

  /**
   * Everyone with minutes in a match that has weight, a row for each club, best first.
   *
   * @param matches of one competition; all give the averages and say what opponents allow
   * @param weightOf how much a match tells of its players: 1 in full, less with age, 0 not at all
   */
  public static List<PlayerValue> of(
      List<ValuedMatch> matches, ToDoubleFunction<ValuedMatch> weightOf, PlayerModel model) {
    Appearances league = new Appearances(matches, weightOf);
    List<PartRates> parts =
        ValuePart.ALL.stream()
            .map(
                part ->
                    new PartRates(
                        league, credit -> credit.inGoals(part, model.worth()), model.of(part)))
            .toList();
    PartRates total =
        new PartRates(league, credit -> model.worth() * credit.ofChances(), model.total());
    List<PlayerValue> values = new ArrayList<>();
    for (ClubPlayer player : league.players()) {
      if (player.minutes > 0) {
        PositionGroup group = player.group();
        List<Belief> beliefs = parts.stream().map(part -> part.belief(player, group)).toList();
        Estimate value =
            Estimate.normal(
                beliefs.stream().mapToDouble(Belief::mean).sum(),
                total.belief(player, group).variance()
                    + beliefs.get(ValuePart.GOALKEEPING.index()).variance());
        values.add(
            new PlayerValue(
                player.team,
                player.id,
                group,
                player.minutes,
                value,
                beliefs.stream().map(Belief::interval).toList()));
      }
    }
    values.sort(Comparator.comparingDouble(player -> -player.value().value()));
    return values;
  }
}
