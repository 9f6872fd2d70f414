package dev.touchline.analysis;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Coding;
import dev.touchline.clip.Playlist;
import dev.touchline.clip.TeamPlaylists;
import dev.touchline.clip.Video;
import dev.touchline.finding.Finding;
import dev.touchline.finding.Performance;
import dev.touchline.finding.measure.Area;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.Theme;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.workspace.VideoKickOff;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A match's possessions, and a team's findings and routines, as clips for video. */
public final class ClipAnalysis {
  private static final int MOST_TRACKED_MATCHES = 4;

  private final Baseline baseline;
  private final Once<List<VideoKickOff>> storedKickOffs;
  private final FormationAnalysis formations;
  private final WeaknessAnalysis weakness;

  ClipAnalysis(Baseline baseline) {
    this.baseline = baseline;
    storedKickOffs = new Once<>(() -> baseline.load(VideoKickOff.TABLE));
    formations = baseline.formations();
    weakness = baseline.weakness();
  }

  /** The home side's and then the away side's, each with its findings before its possessions. */
  public List<Clip> clips(MatchSheet match) {
    Coding coding = coding(match);
    List<Clip> clips = new ArrayList<>();
    for (Side side : Side.values()) {
      clips.addAll(coding.goals(side));
      clips.addAll(coding.shots(side));
      clips.addAll(coding.changes(side));
      clips.addAll(coding.disruptions(side, weakness.worstMoments(match, side)));
      clips.addAll(coding.possessions(side));
    }
    return clips;
  }

  /** One for each of the findings on a study's team, and then for each set-piece routine. */
  public List<Playlist> playlists(Study study) {
    TeamId team = study.team().orElseThrow();
    TeamPlaylists ofEvents = new TeamPlaylists(baseline.profiles().events(study.matches(), team));
    List<Playlist> playlists = new ArrayList<>();
    for (Finding finding : baseline.profiles().engine(study).findings(team)) {
      playlists.add(
          Measures.isOfEvents(finding.measure())
              ? ofEvents.of(finding)
              : ofShapes(finding, study.matches()));
    }
    playlists.addAll(ofEvents.routines());
    return playlists.stream().filter(playlist -> !playlist.items().isEmpty()).toList();
  }

  /** As the kick-off times last given place it; empty if none were. */
  public Optional<Video> video(MatchSheet match) {
    List<MatchId> ids = baseline.idsOf(match);
    Map<Integer, Double> kickOffs = new HashMap<>();
    storedKickOffs.get().stream()
        .filter(row -> ids.contains(row.match()))
        .forEach(row -> kickOffs.put(row.period(), row.seconds()));
    return kickOffs.isEmpty() ? Optional.empty() : Optional.of(Video.withKickOffs(match, kickOffs));
  }

  /** From the latest matches that record the measure. Each has its frames read. */
  private Playlist ofShapes(Finding finding, List<MatchSheet> matches) {
    List<Performance> recorded =
        baseline.profiles().performances(matches, finding.team()).stream()
            .filter(one -> !Double.isNaN(one.value(finding.measure())))
            .toList();
    return Playlist.of(
        TeamPlaylists.nameOf(finding),
        recorded
            .subList(Math.max(0, recorded.size() - MOST_TRACKED_MATCHES), recorded.size())
            .stream()
            .map(
                one ->
                    showing(finding, one.match(), one.side()).stream()
                        .map(clip -> new Playlist.Item(one.match(), clip))
                        .toList())
            .toList());
  }

  /**
   * Changes of shape, lapses, or else the longest possessions, in which a shape is plain to see.
   */
  private List<Clip> showing(Finding finding, MatchSheet match, Side side) {
    Coding coding = coding(match);
    if (finding.measure().area() == Area.GAME_STATE) {
      return coding.changes(side);
    }
    if (finding.measure().theme() == Theme.DISCIPLINE_OF_SHAPE && finding.evidence().isAbove()) {
      return coding.disruptions(side, weakness.worstMoments(match, side));
    }
    return coding
        .possessions(side, finding.measure().area() == Area.PROGRESSION ? Phase.IN : Phase.OUT)
        .stream()
        .sorted(Comparator.comparingDouble(clip -> -clip.play().duration()))
        .toList();
  }

  private Coding coding(MatchSheet match) {
    return new Coding(
        match,
        baseline.tracking(match).possessions(),
        baseline.actions(match),
        formations.summary(match));
  }
}
