package dev.touchline.report.page;

import static j2html.TagCreator.style;

import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.svgsupport.BatikSVGDrawer;
import com.openhtmltopdf.util.XRLog;
import dev.touchline.drawing.Typeface;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.stream.Collectors;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.PDPageContentStream.AppendMode;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.FontMappers;
import org.apache.pdfbox.util.Matrix;

/** Writes a page as an A4 PDF. */
public final class Pdf {
  static {
    XRLog.setLoggingEnabled(false);
    FontMappers.set(new EmbeddedFontOnly());
    // Batik draws through AWT, which must not look for a screen.
    System.setProperty("java.awt.headless", "true");
  }

  private Pdf() {}

  public static byte[] write(Page page) {
    PdfRendererBuilder builder = new PdfRendererBuilder();
    builder.withProducer("Touchline");
    builder.useSVGDrawer(new BatikSVGDrawer());
    builder.withHtmlContent(Html.write(page, Links.NONE, style(Styles.paper())), null);
    try (PdfBoxRenderer renderer = builder.buildPdfRenderer();
        PDDocument document = renderer.createPDFKeepOpen()) {
      for (PDPage sheet : document.getPages()) {
        shrinkToA4(document, sheet);
      }
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      document.save(bytes);
      return bytes.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The letters of a page that the font lacks, and that its PDF therefore cannot show. */
  public static String missingLetters(Page page) {
    return Html.write(page, Links.NONE, Tags.NOTHING)
        .codePoints()
        .distinct()
        .filter(letter -> Character.isLetter(letter) && !Typeface.covers(letter))
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  /** Sheets are laid out as wide as the screen's page, so that both have the same proportions. */
  private static void shrinkToA4(PDDocument document, PDPage sheet) throws IOException {
    float scale = PDRectangle.A4.getWidth() / sheet.getMediaBox().getWidth();
    try (PDPageContentStream start =
        new PDPageContentStream(document, sheet, AppendMode.PREPEND, false)) {
      start.transform(Matrix.getScaleInstance(scale, scale));
    }
    sheet.setMediaBox(PDRectangle.A4);
  }
}
