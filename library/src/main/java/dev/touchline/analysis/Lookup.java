package dev.touchline.analysis;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.PlainName;
import dev.touchline.match.RefusedException;
import dev.touchline.match.VendorId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds the one thing that a user means by an id or a name, in any case and without accents. */
public final class Lookup<T> {
  private static final int MOST_LISTED = 30;

  private final String kind;
  private final List<Candidate<T>> candidates = new ArrayList<>();

  private record Candidate<T>(
      T value, List<? extends VendorId> ids, String name, String plainName, String plainFullName) {
    boolean hasId(String text) {
      return ids.stream().anyMatch(id -> id.spellings().contains(text));
    }
  }

  Lookup(String kind) {
    this.kind = kind;
  }

  void add(T value, List<? extends VendorId> ids, String name) {
    add(value, ids, name, null);
  }

  /** It is listed under its name, and found by the longer one too. */
  void add(T value, List<? extends VendorId> ids, String name, @Nullable String fullName) {
    String plain = PlainName.of(name);
    candidates.add(
        new Candidate<>(
            value, ids, name, plain, fullName == null ? plain : PlainName.of(fullName)));
  }

  T find(String text) {
    return search(text)
        .orElseThrow(
            () ->
                new RefusedException(
                    "No %s is called \"%s\".%s"
                        .formatted(
                            kind,
                            text,
                            candidates.isEmpty()
                                ? ""
                                : " There are:" + list(nearestFirst(PlainName.of(text))))));
  }

  /**
   * Tries the id, the whole name, whole words of it, and then the starts of words in order.
   *
   * @throws RefusedException if several fit
   */
  Optional<T> search(String text) {
    String wanted = PlainName.of(text);
    boolean hasLetters = wanted.chars().anyMatch(Character::isLetter);
    Pattern wordStarts = Pattern.compile("(^| )" + wanted.replace(" ", ".* "));
    // A mistyped id must not find a name that happens to hold its digits.
    List<Predicate<String>> fits =
        List.of(
            wanted::equals,
            name -> hasLetters && (" " + name + " ").contains(" " + wanted + " "),
            name -> hasLetters && wordStarts.matcher(name).find());
    List<Predicate<Candidate<T>>> tests = new ArrayList<>(List.of(one -> one.hasId(text.strip())));
    for (Predicate<String> fit : fits) {
      tests.add(one -> fit.test(one.plainName));
      tests.add(one -> fit.test(one.plainFullName));
    }
    for (Predicate<Candidate<T>> test : tests) {
      List<Candidate<T>> found = candidates.stream().filter(test).toList();
      if (found.size() == 1) {
        return Optional.of(found.get(0).value);
      }
      if (found.size() > 1) {
        throw new RefusedException(
            "\"" + text + "\" fits more than one " + kind + ". Give one of these:" + list(found));
      }
    }
    return Optional.empty();
  }

  /** Names that share the most three-letter runs with a misspelt one come first. */
  private List<Candidate<T>> nearestFirst(String wanted) {
    ToLongFunction<Candidate<T>> shared =
        candidate ->
            IntStream.rangeClosed(3, wanted.length())
                .filter(end -> candidate.plainName.contains(wanted.substring(end - 3, end)))
                .count();
    return candidates.stream().sorted(Comparator.comparingLong(shared).reversed()).toList();
  }

  private String list(List<Candidate<T>> listed) {
    String more =
        listed.size() > MOST_LISTED ? "\n  and " + (listed.size() - MOST_LISTED) + " more" : "";
    return listed.stream()
        .limit(MOST_LISTED)
        .map(
            candidate ->
                "\n  "
                    + candidate.name
                    + (candidate.ids.isEmpty()
                        ? ""
                        : " (" + candidate.ids.get(0).qualified() + ")"))
        .collect(joining("", "", more));
  }
}
