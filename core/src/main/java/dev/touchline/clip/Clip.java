package dev.touchline.clip;

import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One possession, or less, on one row of a video timeline.
 *
 * @param code the row's name
 * @param side the team that the row is about
 */
public record Clip(String code, Side side, Interval play, List<Label> labels) {

  /** A value to filter clips by, such as "4-4-2" in the group "Shape". */
  public record Label(String group, String text) {}

  public Clip {
    labels = List.copyOf(labels);
  }

  /** A clip on one of a team's rows, with the labels that every clip has. */
  static Clip of(MatchSheet match, Side side, String topic, Interval play) {
    String team = match.team(side).name();
    Clip clip =
        new Clip(team + " " + topic, side, play, List.of())
            .with("Team", team)
            .with("Period", Integer.toString(play.period()));
    return match
        .scoreBefore(play.from())
        .map(score -> clip.with("Game state", state(score.leadOf(side))))
        .orElse(clip);
  }

  Clip with(String group, String text) {
    return new Clip(
        code,
        side,
        play,
        Stream.concat(labels.stream(), Stream.of(new Label(group, text))).toList());
  }

  /** Labels the clip with a player's name, if that is known. */
  Clip with(String group, TeamSheet team, @Nullable PlayerId player) {
    return Optional.ofNullable(player)
        .flatMap(team::find)
        .map(known -> with(group, known.name()))
        .orElse(this);
  }

  /** LEFT_BACK is labelled "left back". */
  Clip with(String group, Enum<?> value) {
    return with(group, words(value));
  }

  static String words(Enum<?> value) {
    return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  Clip onRow(String row) {
    return new Clip(row, side, play, labels);
  }

  private static String state(int lead) {
    if (lead == 0) {
      return "level";
    }
    return lead > 0 ? "ahead" : "behind";
  }
}
