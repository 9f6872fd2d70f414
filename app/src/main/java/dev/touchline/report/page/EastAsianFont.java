package dev.touchline.report.page;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.pdfbox.cos.COSArray;
import org.apache.pdfbox.cos.COSDictionary;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/**
 * A font that a PDF names and its reader supplies. Embedding Japanese, Chinese and Korean would add
 * tens of megabytes to the release, and the PDF standard defines these character sets for that
 * reason.
 */
final class EastAsianFont extends PDType0Font {
  private static final int SQUARE = 1000;
  private static final int SYMBOLIC = 4;

  private EastAsianFont(String name, String characterSet, String encoding) throws IOException {
    super(dictionary(name, characterSet, encoding));
  }

  /** In the order in which they are tried. A font belongs to one document, so these are new. */
  static List<EastAsianFont> all() {
    try {
      return List.of(
          new EastAsianFont("HeiseiKakuGo-W5", "Japan1", "UniJIS-UCS2-H"),
          new EastAsianFont("STSong-Light", "GB1", "UniGB-UCS2-H"),
          new EastAsianFont("HYGoThic-Medium", "Korea1", "UniKS-UCS2-H"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean covers(int codePoint) {
    return Character.isBmpCodePoint(codePoint) && getCMap().toCID(codePoint, 2) != 0;
  }

  /** The exception is how the layout learns to try the next font. */
  @Override
  protected byte[] encode(int codePoint) {
    if (!covers(codePoint)) {
      throw new IllegalArgumentException(getName() + " lacks " + Character.toString(codePoint));
    }
    return new byte[] {(byte) (codePoint >> 8), (byte) codePoint};
  }

  private static COSDictionary dictionary(String name, String characterSet, String encoding) {
    COSDictionary system = new COSDictionary();
    system.setString(COSName.REGISTRY, "Adobe");
    system.setString(COSName.ORDERING, characterSet);
    system.setInt(COSName.SUPPLEMENT, 1);
    COSDictionary glyphs = font(name, COSName.CID_FONT_TYPE0);
    glyphs.setItem(COSName.CIDSYSTEMINFO, system);
    glyphs.setItem(COSName.FONT_DESC, descriptor(name));
    glyphs.setInt(COSName.DW, SQUARE);
    COSDictionary font = font(name, COSName.TYPE0);
    font.setName(COSName.ENCODING, encoding);
    font.setItem(COSName.DESCENDANT_FONTS, new COSArray(List.of(glyphs)));
    return font;
  }

  private static COSDictionary font(String name, COSName subtype) {
    COSDictionary font = new COSDictionary();
    font.setItem(COSName.TYPE, COSName.FONT);
    font.setItem(COSName.SUBTYPE, subtype);
    font.setName(COSName.BASE_FONT, name);
    return font;
  }

  /** Measures, in thousandths of the size, that guide a reader which has to choose another font. */
  private static COSDictionary descriptor(String name) {
    COSDictionary descriptor = new COSDictionary();
    descriptor.setItem(COSName.TYPE, COSName.FONT_DESC);
    descriptor.setName(COSName.FONT_NAME, name);
    descriptor.setInt(COSName.FLAGS, SYMBOLIC);
    descriptor.setItem(COSName.FONT_BBOX, new PDRectangle(0, -120, SQUARE, SQUARE));
    descriptor.setInt(COSName.ITALIC_ANGLE, 0);
    descriptor.setInt(COSName.ASCENT, 880);
    descriptor.setInt(COSName.DESCENT, -120);
    descriptor.setInt(COSName.CAP_HEIGHT, 730);
    descriptor.setInt(COSName.STEM_V, 90);
    return descriptor;
  }
}
