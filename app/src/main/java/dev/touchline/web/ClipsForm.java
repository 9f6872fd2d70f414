package dev.touchline.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.details;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.summary;

import dev.touchline.clip.Video;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Words;
import j2html.tags.DomContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The kick-off times of a match's video, as typed: one for each period, and blank if the video
 * lacks it.
 */
record ClipsForm(MatchSheet match, List<String> times) {
  private static final String FIELD = "kick-offs";
  private static final List<String> PERIODS =
      List.of("First half", "Second half", "Extra time 1", "Extra time 2");

  /** The times come in a field each, or in one with commas between; without any, as stored. */
  static ClipsForm of(MatchSheet match, Address address, Edition edition) {
    if (!address.query().containsKey(FIELD)) {
      Map<Integer, Double> stored =
          edition
              .whole(Season.of(match))
              .clips()
              .video(match)
              .map(Video::kickOffs)
              .orElse(Map.of());
      return new ClipsForm(
          match,
          match.periods().stream()
              .map(period -> Objects.toString(stored.get(period.number()), ""))
              .toList());
    }
    String typed = String.join(",", address.query().getOrDefault(FIELD, List.of()));
    return new ClipsForm(match, List.of(typed.strip().split("\\s*[,;]\\s*|\\s+", -1)));
  }

  Video video() {
    if (times.stream().allMatch(String::isEmpty)) {
      return Video.cutToPeriods(match);
    }
    List<Period> periods = match.periods();
    if (times.stream().skip(periods.size()).anyMatch(time -> !time.isEmpty())) {
      throw new RefusedException(
          "This match has only " + Words.count(periods.size(), "period") + ".");
    }
    Map<Integer, Double> kickOffs = new HashMap<>();
    for (int index = 0; index < periods.size(); index++) {
      if (!time(index).isEmpty()) {
        kickOffs.put(periods.get(index).number(), Video.secondsOf(time(index)));
      }
    }
    return Video.withKickOffs(match, kickOffs);
  }

  Optional<String> mistake() {
    try {
      video();
      return Optional.empty();
    } catch (RefusedException mistake) {
      return Optional.of(String.valueOf(mistake.getMessage()));
    }
  }

  DomContent html() {
    String help =
        "Give each kick-off's time in the video, such as 1:03:10, and leave out any period that it lacks. With no times, the video is taken to be cut to the periods.";
    DomContent fields =
        form(Controls.subject(match.id()))
            .with(IntStream.range(0, match.periods().size()).mapToObj(this::field))
            .with(button("Download clips"))
            .with(
                mistake().stream()
                    .map(words -> p(words).withClass("mistake").attr("role", "alert")))
            .withAction("/clips");
    return details(summary("Video clips"), fields, p(help).withClass("caption"))
        .condAttr(mistake().isPresent(), "open", "");
  }

  private DomContent field(int index) {
    return label(
        span(PERIODS.get(match.periods().get(index).number() - 1)),
        input().withName(FIELD).withValue(time(index)));
  }

  private String time(int index) {
    return index < times.size() ? times.get(index) : "";
  }
}
