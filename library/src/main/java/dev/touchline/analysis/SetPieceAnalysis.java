package dev.touchline.analysis;

import dev.touchline.event.Action;
import dev.touchline.finding.SetPieceTotals;
import dev.touchline.finding.TakenSetPiece;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.possession.SetPiece;
import dev.touchline.value.Calibration;
import dev.touchline.workspace.Kept;
import java.util.List;

/** Corners, free kicks, throw-ins, goal kicks and penalties, with what came of each. */
public final class SetPieceAnalysis {
  private static final Kept<InMatch> KEPT = new Kept<>("set_pieces", 3, InMatch.class);

  private final Baseline baseline;
  private final Remembered<InMatch> taken;

  record InMatch(List<TakenSetPiece> all) {}

  /** One team's set pieces of one kind over some matches, and its opponents'. */
  public record ByKind(
      TeamId team, Action.Restart kind, int matches, SetPieceTotals taken, SetPieceTotals faced) {}

  SetPieceAnalysis(Baseline baseline) {
    this.baseline = baseline;
    taken =
        new Remembered<>(
            matches ->
                baseline.keptFromActions(
                    KEPT.given(baseline.values().models()),
                    matches,
                    (match, actions) ->
                        new InMatch(
                            TakenSetPiece.in(
                                baseline
                                    .profiles()
                                    .eventsOf(match, Side.HOME, actions, Calibration.NONE)))));
  }

  /** Both sides', by match and then by time. */
  public List<TakenSetPiece> in(List<MatchSheet> matches) {
    List<MatchSheet> covered = MatchSheet.withEvents(matches);
    taken.of(covered); // In one pass, rather than once for each match.
    return covered.stream()
        .flatMap(match -> in(match, baseline.values().calibration(match)).stream())
        .toList();
  }

  /** Both sides' in one match with events, at some level of expected goals. */
  public List<TakenSetPiece> in(MatchSheet match, Calibration calibration) {
    return taken.of(match).all.stream().map(one -> one.calibrated(calibration)).toList();
  }

  /** A row for each kind, unless none of the team's matches records set pieces. */
  public List<ByKind> byKind(List<MatchSheet> matches, TeamId team) {
    SetPieceTotals all =
        new SetPieceTotals(in(matches.stream().filter(match -> match.involves(team)).toList()));
    int recorded = all.by(TakenSetPiece::match).size();
    return SetPiece.KINDS.stream()
        .filter(kind -> recorded > 0)
        .map(
            kind ->
                new ByKind(
                    team,
                    kind,
                    recorded,
                    all.of(kind).where(one -> one.team().equals(team)),
                    all.of(kind).where(one -> one.opponent().equals(team))))
        .toList();
  }

  /** Keeps each match's result ahead of need. */
  void count(List<MatchSheet> matches) {
    taken.of(MatchSheet.withEvents(matches));
  }
}
