package dev.touchline.match;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** A name as it is compared: in any case, with or without accents. */
public final class PlainName {
  private static final Pattern ACCENTS = Pattern.compile("\\p{M}+");
  private static final Pattern PUNCTUATION = Pattern.compile("[^\\p{L}\\p{N}]+");

  /** Letters that Unicode does not split into a plain one and an accent. */
  private static final Map<String, String> UNSPLIT_LETTERS =
      Map.of(
          "ł", "l", "ø", "o", "đ", "d", "ð", "d", "ı", "i", "ß", "ss", "æ", "ae", "œ", "oe", "þ",
          "th");

  private PlainName() {}

  /** Lower-case words without accents, one space apart. */
  public static String of(String name) {
    String text = Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
    for (Map.Entry<String, String> letter : UNSPLIT_LETTERS.entrySet()) {
      text = text.replace(letter.getKey(), letter.getValue());
    }
    return PUNCTUATION.matcher(ACCENTS.matcher(text).replaceAll("")).replaceAll(" ").strip();
  }

  public static Set<String> words(String name) {
    String plain = of(name);
    return plain.isEmpty() ? Set.of() : Set.copyOf(Arrays.asList(plain.split(" ", -1)));
  }

  /** Whether one name has all the other's words, as "FIFA World Cup" and "World Cup" do. */
  public static boolean alike(String first, String second) {
    Set<String> these = words(first);
    Set<String> those = words(second);
    return !these.isEmpty()
        && !those.isEmpty()
        && (these.containsAll(those) || those.containsAll(these));
  }
}
