package dev.touchline.lineup.prediction;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.Squad;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A team's latest matches that have line-ups. They are counted back: 0 is the last one. */
final class RecentMatches {

  private static final double USUAL_REST_DAYS = 7;
  private static final double SECONDS_A_DAY = 86_400;

  private final List<TeamMatch> latestFirst = new ArrayList<>();
  private final Squad squad;
  private final @Nullable Instant next;

  /** The matches come earliest first, and at least one has a line-up. */
  RecentMatches(List<TeamMatch> matches, @Nullable Instant next) {
    List<TeamMatch> listed = matches.stream().filter(TeamMatch::hasLineup).toList();
    latestFirst.addAll(
        listed.subList(Math.max(0, listed.size() - Prediction.REMEMBERED_MATCHES), listed.size()));
    squad = new Squad(latestFirst);
    Collections.reverse(latestFirst);
    this.next = next;
  }

  int size() {
    return latestFirst.size();
  }

  Squad squad() {
    return squad;
  }

  /** Each player's part in these matches. */
  List<RecentForm> formOf(List<PlayerId> players) {
    Map<PlayerId, RecentForm> forms = new LinkedHashMap<>();
    players.forEach(player -> forms.put(player, new RecentForm(squad.get(player), size())));
    for (int back = 0; back < size(); back++) {
      TeamMatch match = latestFirst.get(back);
      double length = match.team().squad().stream().mapToDouble(Player::minutes).max().orElse(0);
      for (Player player : match.team().squad()) {
        requireNonNull(forms.get(player.id())).named(back, player, length);
      }
      for (Incident incident : match.sheet().incidents()) {
        RecentForm form = forms.get(incident.player());
        if (form != null) {
          form.involved(back, incident);
        }
      }
    }
    return List.copyOf(forms.values());
  }

  /** Days from a match to the one after it; a week if a date is not known. */
  double restAfter(int back) {
    Instant from = back < size() ? latestFirst.get(back).sheet().kickOff() : null;
    Instant to = back == 0 ? next : latestFirst.get(back - 1).sheet().kickOff();
    return from == null || to == null
        ? USUAL_REST_DAYS
        : Duration.between(from, to).toSeconds() / SECONDS_A_DAY;
  }

  /** 1 for a win, -1 for a defeat, else 0. */
  int lastResult() {
    TeamMatch last = latestFirst.get(0);
    Score score = last.sheet().score();
    return score == null ? 0 : Integer.signum(score.leadOf(last.side()));
  }
}
