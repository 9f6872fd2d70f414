package dev.touchline.space.disruption;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * How well a team kept its defending shape over some matches.
 *
 * @param meanMetres over all sampled frames
 * @param worst the worst moment of each attack that reached its half, the very worst first
 * @param entries the attacks that reached its third, in the matches with events
 */
public record TeamDisruption(
    TeamId team,
    int matches,
    int possessions,
    double meanMetres,
    List<Lapse> worst,
    List<Episode.Entry> entries) {
  public TeamDisruption {
    worst = List.copyOf(worst);
    entries = List.copyOf(entries);
  }

  /** A team's episodes in one match. */
  public record InMatch(MatchSheet match, List<Episode> episodes) {}

  /** A peak and its match. What followed it is known only if the match has events. */
  public record Lapse(MatchSheet match, TeamId team, Episode.Peak peak) {}

  public static TeamDisruption of(TeamId team, List<InMatch> matches) {
    List<Lapse> lapses = new ArrayList<>();
    List<Episode.Entry> entries = new ArrayList<>();
    int possessions = 0;
    int frames = 0;
    double metres = 0;
    for (InMatch played : matches) {
      for (Episode episode : played.episodes) {
        possessions++;
        frames += episode.frames();
        metres += episode.frames() * episode.meanMetres();
        if (episode.worst() != null) {
          lapses.add(new Lapse(played.match, team, episode.worst()));
        }
        if (episode.entry() != null && played.match.hasEvents()) {
          entries.add(episode.entry());
        }
      }
    }
    lapses.sort(Comparator.comparingDouble(lapse -> -lapse.peak.metres()));
    return new TeamDisruption(team, matches.size(), possessions, metres / frames, lapses, entries);
  }

  /** The share of the worst tenth of its moments that came after a cause. */
  public double shareOfWorst(LapseCause cause) {
    List<Lapse> tenth = worst.subList(0, (worst.size() + 9) / 10);
    return (double) tenth.stream().filter(lapse -> lapse.peak.cause() == cause).count()
        / tenth.size();
  }
}
