package dev.touchline.lineup.prediction;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One player's part in a team's latest matches. Each series counts back from the last match. */
final class RecentForm {
  /** What is assumed of a player who has yet to be named. */
  private static final double NEWCOMER_RATE = 0.35;

  final Candidate player;
  final double[] named;
  final double[] started;

  /** The share of each match played. */
  final double[] played;

  final double[] scored;
  final double[] dismissed;

  /** The chances of being banned from the next match, and of having been from the last. */
  final double banRisk;

  final double banServed;

  private RecentForm(TeamState team, PlayerId id) {
    int matches = team.matches().size();
    banRisk = team.discipline().risk(team.team().id(), id);
    banServed = team.discipline().served(id);
    player = team.candidate(id);
    named = new double[matches];
    started = new double[matches];
    played = new double[matches];
    scored = new double[matches];
    dismissed = new double[matches];
  }

  /** For some different players, who include everyone that the team has named. */
  static List<RecentForm> of(TeamState team, Collection<PlayerId> players) {
    int size = team.matches().size();
    Map<PlayerId, RecentForm> forms = new LinkedHashMap<>();
    players.forEach(player -> forms.put(player, new RecentForm(team, player)));
    for (int back = 0; back < size; back++) {
      TeamMatch match = team.matches().get(size - 1 - back);

      for (Player player : match.team().squad()) {
        RecentForm form = requireNonNull(forms.get(player.id()));
        form.named[back] = 1;
        form.started[back] = player.starter() ? 1 : 0;
        form.played[back] = match.shareOf(player.id());
      }
      for (Incident incident : match.sheet().incidents()) {
        RecentForm form = forms.get(incident.player());
        if (form != null && incident.side() == match.side()) {
          form.add(incident.kind(), back);
        }
      }
      for (MatchDetails.Untimed untimed : match.sheet().details().untimed()) {
        RecentForm form = forms.get(untimed.player());
        if (form != null && untimed.side() == match.side()) {
          form.add(untimed.kind(), back);
        }
      }
    }
    return List.copyOf(forms.values());
  }

  private void add(Incident.Kind kind, int back) {
    if (kind.isDismissal()) {
      dismissed[back] = 1;
    } else if (kind == Incident.Kind.GOAL) {
      scored[back] = 1;
    }
  }

  /** A series' value, or its oldest where it does not reach that far back. */
  static double at(double[] series, int back) {
    return series[Math.min(back, series.length - 1)];
  }

  /** The mean, each match weighing {@code fade} times as much as the one after it. */
  static double fadingMean(double[] series, double fade) {
    return fadingSum(series, fade) * (1 - fade) / (1 - Math.pow(fade, series.length));
  }

  /** The like mean over the squads that named the player, with a few imagined ones. */
  double whenNamed(double[] series, double fade, double imagined) {
    return (fadingSum(series, fade) + imagined * NEWCOMER_RATE)
        / (fadingSum(named, fade) + imagined);
  }

  /** How many squads in a row have been without the player. */
  int absence() {
    int back = 0;
    while (back < named.length && named[back] == 0) {
      back++;
    }
    return back;
  }

  private static double fadingSum(double[] series, double fade) {
    double sum = 0;
    for (int back = series.length - 1; back >= 0; back--) {
      sum = sum * fade + series[back];
    }
    return sum;
  }
}
