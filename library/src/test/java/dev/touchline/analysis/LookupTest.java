package dev.touchline.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.match.TeamId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookupTest {
  private final Lookup<String> teams = new Lookup<>("team");

  LookupTest() {
    add("a", "1", "Northfield City");
    add("a", "2", "Northfield United");
    add("a", "3", "Łódź & Co");
    add("b", "3", "Eastmere 04");
    add("b", "5", "Eastmere");
  }

  private void add(String vendor, String id, String name) {
    teams.add(name, List.of(new TeamId(vendor, id)), name);
  }

  @ParameterizedTest
  @CsvSource({
    "1, Northfield City",
    "b:3, Eastmere 04",
    "LODZ, Łódź & Co",
    "united, Northfield United",
    "north c, Northfield City",
    "eastmere, Eastmere"
  })
  void findsByIdOrName(String typed, String expected) {
    assertThat(teams.find(typed)).isEqualTo(expected);
  }

  @Test
  void listsTheCandidatesOfAnAmbiguousNameOrId() {
    assertThatThrownBy(() -> teams.find("northfield"))
        .hasMessageContainingAll("Northfield City (a:1)", "Northfield United (a:2)")
        .hasMessageNotContaining("Eastmere");
    assertThatThrownBy(() -> teams.find("3")).hasMessageContainingAll("a:3", "b:3");
  }

  @Test
  void aWrongIdNeverFindsANameByItsDigits() {
    assertThatThrownBy(() -> teams.find("04")).hasMessageContaining("No team is called");
  }
}
