package dev.touchline.report.page;

import static j2html.TagCreator.style;

import com.openhtmltopdf.pdfboxout.PDFontSupplier;
import com.openhtmltopdf.pdfboxout.PdfBoxRenderer;
import com.openhtmltopdf.pdfboxout.PdfRendererBuilder;
import com.openhtmltopdf.svgsupport.BatikSVGDrawer;
import com.openhtmltopdf.util.XRLog;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Typeface;
import dev.touchline.drawing.Width;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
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

  /**
   * Loads the fonts and the renderer on another thread, which saves a lone report half a second.
   */
  public static void warmUp() {
    Figure figure =
        new Figure(
            "", "A", "", Bars.draw(List.of(new Bars.Bar("A", "", 1, "1")), Colour.INK, Width.HALF));
    Page page =
        new Page("", "A", "", new Sources("", false), List.of(), List.of(Section.opening(figure)));
    Thread thread = new Thread(() -> write(page), "pdf-warm-up");
    thread.setDaemon(true);
    thread.start();
  }

  public static byte[] write(Page page) {
    PdfRendererBuilder builder = new PdfRendererBuilder();
    builder.withProducer("Touchline");
    builder.useSVGDrawer(new BatikSVGDrawer());
    builder.useReplacementText("?");
    String html = Html.write(page, Links.NONE, style(Styles.paper()));
    if (!beyondEmbeddedFont(html.substring(html.indexOf("<body>"))).isEmpty()) {
      builder.addDOMMutator(LiftedLabels::liftIn);
      for (EastAsianFont font : EastAsianFont.all()) {
        builder.useFont(new PDFontSupplier(font), font.getName());
      }
    }
    builder.withHtmlContent(html, null);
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

  /** The letters of a page that no font has, and that its PDF therefore cannot show. */
  public static String missingLetters(Page page) {
    String letters = beyondEmbeddedFont(Html.write(page, Links.NONE, Tags.NOTHING));
    List<EastAsianFont> fonts = letters.isEmpty() ? List.of() : EastAsianFont.all();
    return letters
        .codePoints()
        .filter(letter -> fonts.stream().noneMatch(font -> font.covers(letter)))
        .mapToObj(Character::toString)
        .collect(Collectors.joining());
  }

  private static String beyondEmbeddedFont(String text) {
    return text.codePoints()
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
