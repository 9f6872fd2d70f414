package dev.touchline.typed;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;

class DatesTest {
  @Test
  void everySpellingOfOneDayIsThatDay() {
    assertThat(
            List.of(
                "2018-07-15",
                "2018/07/15",
                "15.07.2018",
                "15/07/2018",
                "7/15/2018",
                "15 JUL 2018",
                "15 July 2018",
                "Jul 15, 2018"))
        .allSatisfy(
            text -> assertThat(Dates.meantBy(text)).containsExactly(LocalDate.of(2018, 7, 15)));
  }

  @Test
  void nothingIsGuessed() {
    assertThat(Dates.meantBy("01/02/2024")).hasSize(2);
    assertThat(Dates.meantBy("2018-02-30")).isEmpty();
    assertThat(Dates.meantBy("43296")).isEmpty();
  }
}
