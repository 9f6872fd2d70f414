package dev.touchline.formation.name;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.match.RefusedException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormationTest {
  @ParameterizedTest
  @CsvSource({
    "4231, GK LB LCB RCB RB LDM RDM LW AM RW CF, FOUR_TWO_THREE_ONE",
    "4-3-3, GK LB LCB RCB RB LCM DM RCM LW CF RW, FOUR_THREE_THREE",
    "4-1-4-1, GK LB LCB RCB RB DM LW LCM RCM RW CF, FOUR_THREE_THREE",
    "4-1-2-1-2, GK LB LCB RCB RB DM LCM RCM AM LCF RCF, FOUR_FOUR_TWO",
    "3-5-2, GK LCB CB RCB LWB LCM DM RCM RWB LCF RCF, BACK_THREE",
    "5-4-1, GK LWB LCB CB RCB RWB LW LCM RCM RW CF, BACK_THREE"
  })
  void aNameGivesItsRolesAndItsFamily(String name, String roles, FormationFamily family) {
    Formation formation = Formation.parse(name);

    assertThat(formation.slots())
        .extracting(slot -> slot.role().label())
        .containsExactly(roles.split(" ", -1));
    assertThat(formation.family()).isEqualTo(family);
  }

  @Test
  void everyFormationHasDistinctRolesOnThePitch() {
    List<Formation> all =
        IntStream.range(100, 60_000)
            .boxed()
            .flatMap(digits -> Formation.named(digits.toString()).stream())
            .toList();

    assertThat(all).hasSizeGreaterThan(100);
    for (Formation formation : all) {
      assertThat(formation.slots())
          .extracting(slot -> slot.role().label())
          .as(formation.name())
          .doesNotHaveDuplicates();
      assertThat(formation.slots())
          .extracting(Formation.Slot::place)
          .as(formation.name())
          .doesNotHaveDuplicates()
          .allMatch(place -> Math.abs(place.y()) < 34);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"unknown", "4-4-1", "4-4-3", "", "04/04/2002"})
  void onlyAFullSideIsParsed(String name) {
    assertThatThrownBy(() -> Formation.parse(name)).isInstanceOf(RefusedException.class);
  }
}
