package dev.touchline.report.team;

import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.ul;

import dev.touchline.drawing.Width;
import dev.touchline.finding.Finding;
import dev.touchline.finding.measure.Topic;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Part;
import j2html.tags.DomContent;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One topic on page one: its findings, each with its figures, its chance of holding and what to do.
 *
 * @param leanings told in a line, after the findings
 * @param recorded whether the data has any measure that bears on the topic
 */
public record FindingList(
    Topic topic, List<Finding> findings, List<Finding> leanings, boolean recorded) implements Part {
  @Override
  public Width width() {
    return Width.HALF;
  }

  @Override
  public DomContent html(Links links) {
    String unsure =
        leanings.stream()
            .map(
                one ->
                    "%s (%s)"
                        .formatted(
                            one.verdict().claim().replaceFirst("\\.$", ""),
                            Words.chance(one.probability())))
            .collect(Collectors.joining(". ", "Less sure: ", "."));
    return div(
            h3(topic.heading()).withClass("topic"),
            ul(each(findings, finding -> li(FindingText.of(finding)))))
        .condWith(
            findings.isEmpty(),
            p(recorded
                    ? "Nothing stands out that is sure enough to plan on."
                    : "The data of these matches does not record this.")
                .withClass("aside"))
        .condWith(!leanings.isEmpty(), p(unsure).withClass("aside"))
        .withClass("verdicts");
  }
}
