package dev.touchline.analysis;

import dev.touchline.analysis.ModelKind.HeldOut;
import dev.touchline.history.Competition;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.models.ModelFormat;
import dev.touchline.models.Origin;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Fits models on a study's matches. Each is first fitted without the latest quarter of every
 * competition and scored on it, beside the shipped model, and then fitted on everything.
 */
public final class ModelFitting {
  private static final double HELD_OUT_SHARE = 0.25;

  /** Scores closer than this share are taken to be equal. */
  private static final double CLEAR_MARGIN = 0.005;

  private List<Baseline> competitions;

  /**
   * A model that has been fitted.
   *
   * @param shippedScore on the same held-out matches, which the shipped model may itself have seen
   * @param file its JSON
   */
  public record Fit(ModelFormat<?> format, Origin origin, double shippedScore, String file) {
    public boolean isWorseThanShipped() {
      return origin.heldOut().score() - shippedScore > CLEAR_MARGIN * Math.abs(shippedScore);
    }
  }

  private ModelFitting(Study study) {
    competitions =
        study.byCompetition().stream()
            .map(part -> part.baseline().narrowedTo(part.matches()))
            .sorted(Comparator.comparing(part -> competitionOf(part).toString()))
            .toList();
  }

  /**
   * Fits the kinds named, or else all that the matches allow. Nothing is stored.
   *
   * @param remarks told why a kind that was not named is passed over
   */
  public static List<Fit> fit(Study study, List<String> kinds, Consumer<String> remarks) {
    ModelFitting fitting = new ModelFitting(study);
    List<Fit> fits = new ArrayList<>();
    for (ModelKind<?> kind : ModelKinds.named(kinds)) {
      try {
        fits.add(fitting.fit(kind));
      } catch (RefusedException tooLittle) {
        String reason = "The %s model was not fitted. ".formatted(kind.name());
        if (!kinds.isEmpty()) {
          throw new RefusedException(reason + tooLittle.getMessage(), tooLittle);
        }
        remarks.accept(reason + tooLittle.getMessage());
      }
    }
    if (fits.isEmpty()) {
      throw new RefusedException("These matches are too few to fit any model.");
    }
    return fits;
  }

  private <M extends Record> Fit fit(ModelKind<M> kind) {
    List<Baseline> training =
        competitions.stream()
            .filter(one -> usable(kind, one).size() >= kind.leastMatches())
            .toList();
    if (training.isEmpty()) {
      throw new RefusedException(
          "It needs %s or more matches of one competition with the feeds that it learns from."
              .formatted(kind.leastMatches()));
    }
    ModelFormat<M> format = kind.format();
    M model = format.rounded(kind.fit().apply(training));
    List<HeldOut> heldOut = training.stream().flatMap(one -> latest(kind, one).stream()).toList();
    double score =
        fitOnEarlier(kind, heldOut).map(early -> loss(kind, early, heldOut)).orElse(Double.NaN);
    double shipped =
        format.shipped().map(file -> loss(kind, file.model(), heldOut)).orElse(Double.NaN);
    int matches = heldOut.stream().mapToInt(one -> one.matches().size()).sum();
    Origin origin =
        new Origin(
            training.stream().map(one -> source(one, usable(kind, one))).toList(),
            lastDay(training),
            kind.settings(),
            new Origin.HeldOut(kind.measure(), matches, score));
    competitions = competitions.stream().map(one -> one.using(format, model)).toList();
    return new Fit(format, origin, shipped, format.write(model, origin));
  }

  private static List<MatchSheet> usable(ModelKind<?> kind, Baseline competition) {
    return competition.matches().stream().filter(kind.learnsFrom()).toList();
  }

  /**
   * Whole days, so that the rest is a baseline that ends on some day. Empty if none would be left.
   */
  private static Optional<HeldOut> latest(ModelKind<?> kind, Baseline competition) {
    List<MatchSheet> dated =
        usable(kind, competition).stream().filter(match -> match.kickOff() != null).toList();
    if (dated.isEmpty()) {
      return Optional.empty();
    }
    LocalDate first = dayOf(dated.get((int) (dated.size() * (1 - HELD_OUT_SHARE))));
    List<MatchSheet> late = dated.stream().filter(match -> !dayOf(match).isBefore(first)).toList();
    return late.size() < dated.size()
        ? Optional.of(new HeldOut(competition, late))
        : Optional.empty();
  }

  private static <M extends Record> Optional<M> fitOnEarlier(
      ModelKind<M> kind, List<HeldOut> heldOut) {
    List<Baseline> earlier =
        heldOut.stream().map(late -> late.baseline().narrowedTo(late.earlier())).toList();
    try {
      return earlier.isEmpty() ? Optional.empty() : Optional.of(kind.fit().apply(earlier));
    } catch (RefusedException tooLittle) {
      return Optional.empty();
    }
  }

  private static <M extends Record> double loss(ModelKind<M> kind, M model, List<HeldOut> heldOut) {
    List<HeldOut> scored =
        heldOut.stream()
            .map(late -> new HeldOut(late.baseline().using(kind.format(), model), late.matches()))
            .toList();
    return scored.isEmpty() ? Double.NaN : kind.loss().applyAsDouble(model, scored);
  }

  private static Origin.Source source(Baseline baseline, List<MatchSheet> matches) {
    Competition competition = competitionOf(baseline);
    List<String> seasons =
        matches.stream().map(match -> match.details().season()).distinct().toList();
    return new Origin.Source(competition.vendor(), competition.name(), seasons, matches.size());
  }

  private static Competition competitionOf(Baseline baseline) {
    return Competition.of(baseline.matches().get(0));
  }

  private static @Nullable LocalDate lastDay(List<Baseline> training) {
    List<MatchSheet> all = training.stream().flatMap(one -> one.matches().stream()).toList();
    return all.stream().max(MatchSheet.BY_KICK_OFF).flatMap(MatchSheet::date).orElse(null);
  }

  private static LocalDate dayOf(MatchSheet match) {
    return match.date().orElseThrow();
  }
}
