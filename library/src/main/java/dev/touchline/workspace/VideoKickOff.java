package dev.touchline.workspace;

import dev.touchline.match.MatchId;

/**
 * Where one period of a match starts in its video, as the user last gave it.
 *
 * @param seconds from the start of the video
 */
public record VideoKickOff(String vendor, String matchId, int period, double seconds) {
  public static final SavedTable<VideoKickOff> TABLE =
      new SavedTable<>("video_kick_offs", VideoKickOff.class);

  public MatchId match() {
    return new MatchId(vendor, matchId);
  }
}
