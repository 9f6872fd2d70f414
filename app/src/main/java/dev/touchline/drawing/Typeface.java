package dev.touchline.drawing;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.HorizontalMetricsTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;

/** Roboto (Apache License 2.0), which covers Latin, Greek and Cyrillic names. */
public enum Typeface {
  REGULAR("Roboto-Regular", "normal"),
  BOLD("Roboto-Bold", "bold");

  private static final String FAMILY = "Roboto";
  private static final String FOLDER = "/com/formdev/flatlaf/fonts/roboto/";

  private final String faceName;
  private final String weight;

  Typeface(String faceName, String weight) {
    this.faceName = faceName;
    this.weight = weight;
  }

  /** The {@code @font-face} rules, with the font files inside them. */
  public static String embeddedRules() {
    return REGULAR.embeddedAs(FAMILY) + BOLD.embeddedAs(FAMILY);
  }

  /** Drawings in a PDF get any face of a family, whatever the weight, so each face is a family. */
  public static String embeddedRulesForPdfDrawings() {
    return REGULAR.embeddedAs(REGULAR.faceName) + BOLD.embeddedAs(BOLD.faceName);
  }

  public TrueTypeFont parse() {
    try {
      return new TTFParser().parse(new RandomAccessReadBuffer(bytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whether the font has a letter. */
  public static boolean covers(int codePoint) {
    return Metrics.OF_REGULAR.glyphs.getGlyphId(codePoint) != 0;
  }

  String families() {
    return faceName + "," + FAMILY + ",Arial,sans-serif";
  }

  /** The width of a text at a size of one pixel. */
  public double widthOf(String text) {
    Metrics metrics = this == BOLD ? Metrics.OF_BOLD : Metrics.OF_REGULAR;
    return text.codePoints().mapToDouble(metrics::advance).sum();
  }

  private String embeddedAs(String family) {
    return String.format(
        Locale.ROOT,
        "@font-face{font-family:%s;font-weight:%s;src:url(data:font/ttf;base64,%s)}\n",
        family,
        weight,
        Base64.getEncoder().encodeToString(bytes()));
  }

  private byte[] bytes() {
    String file = FOLDER + faceName + ".ttf";
    try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream(file))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private record Metrics(CmapLookup glyphs, HorizontalMetricsTable advances, double unitsPerEm) {
    static final Metrics OF_REGULAR = read(REGULAR);
    static final Metrics OF_BOLD = read(BOLD);

    static Metrics read(Typeface face) {
      try (TrueTypeFont font = face.parse()) {
        return new Metrics(
            font.getUnicodeCmapLookup(), font.getHorizontalMetrics(), font.getUnitsPerEm());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    /** A letter that the font lacks comes from another font, so it gets a full square. */
    double advance(int codePoint) {
      int glyph = glyphs.getGlyphId(codePoint);
      return glyph == 0 ? 1 : advances.getAdvanceWidth(glyph) / unitsPerEm;
    }
  }
}
