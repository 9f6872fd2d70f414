package dev.touchline.report.page;

/**
 * Something worth telling a coach.
 *
 * @param topic a word or two, such as "Pressing"
 * @param claim one plain sentence
 * @param evidence the counts behind it
 */
public record Finding(String topic, String claim, String evidence) {}
