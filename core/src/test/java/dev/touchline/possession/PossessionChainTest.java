package dev.touchline.possession;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.match.Pitch;
import java.util.List;
import org.junit.jupiter.api.Test;

class PossessionChainTest {
  private static final List<Action> PLAY =
      Script.of(
          """
          0 1 pass success kick_off
          3 2 pass failure
          5 101 pass failure
          7 3 shot saved
          8 111 save success
          9 4 shot blocked
          10 102 clearance success
          14 103 pass success none -10
          16 5 duel success none 20
          17 5 pass success none 20
          19 104 foul failure
          40 6 pass failure free_kick
          48 111 pass failure""");

  @Test
  void aPossessionLastsThroughStrayHeadersReboundsAndClearances() {
    assertThat(PossessionChain.split(PLAY))
        .extracting(
            chain -> chain.side() + " " + chain.first().seconds() + " " + chain.afterTurnover())
        .containsExactly(
            "HOME 0.0 false",
            "AWAY 14.0 true",
            "HOME 17.0 true",
            "HOME 40.0 false",
            "AWAY 48.0 true");
  }

  @Test
  void everyActionIsInOnePossession() {
    assertThat(PossessionChain.split(PLAY)).flatMap(PossessionChain::play).isEqualTo(PLAY);
  }

  @Test
  void aHighRegainIsWonInOpenPlayInTheFinalThird() {
    assertThat(PossessionChain.split(PLAY))
        .filteredOn(chain -> chain.isHighRegain(Pitch.STANDARD))
        .extracting(chain -> chain.first().seconds())
        .containsExactly(17.0);
  }
}
