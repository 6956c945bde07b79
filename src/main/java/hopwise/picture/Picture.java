package hopwise.picture;

import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;

/**
 * A sheet that needs no script, style sheet or other file: a title, paragraphs, a drawing, and more
 * paragraphs in smaller type. The type grows with the drawing, so that it can still be read when a
 * wide sheet is scaled to fit a screen.
 */
public record Picture(String title, List<String> above, Drawing drawing, List<String> below) {
  public static final String INK = "#1d1b3a";
  private static final String MUTED = "#5d5a80";
  private static final int LEAST_WIDTH = 600;
  private static final int LETTERS_PER_LINE = 80;

  /** Shapes that lie between the origin and this width and height. */
  public record Drawing(Shape shapes, int width, int height) {}

  /** Turns a reason or a warning, which JSON answers give in lower case, into a sentence. */
  public static String sentence(String phrase) {
    return StringUtils.capitalize(phrase) + (phrase.endsWith(".") ? "" : ".");
  }

  /** The sheet as an SVG document. */
  public String svg() {
    StringWriter document = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(document);
      sheet().write(xml);
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException("writing to memory failed", e);
    }
    return document + "\n";
  }

  private Shape sheet() {
    int width = Math.max(LEAST_WIDTH, drawing.width());
    // SVG does not wrap text, so the type's size is chosen to make a full line fit. Even in a wide
    // typeface, a letter is no wider than two thirds of that size.
    int size = width * 3 / (2 * LETTERS_PER_LINE) + 2;
    int margin = 2 * size;
    Shape content = Shape.group(margin, margin);
    content.add(Shape.text(0, size, size * 8 / 5, title).with("font-weight", "bold"));
    int y = paragraphs(content, above, size * 3 / 2, size) + size * 3 / 2;
    content.add(Shape.group((width - drawing.width()) / 2, y).add(drawing.shapes()));
    y = paragraphs(content, below, y + drawing.height(), size * 9 / 10);

    int sheetWidth = width + 2 * margin;
    int sheetHeight = y + 2 * margin;
    return new Shape("svg", "")
        .with("xmlns", "http://www.w3.org/2000/svg")
        .with("viewBox", "0 0 " + sheetWidth + " " + sheetHeight)
        .with("width", sheetWidth)
        .with("height", sheetHeight)
        .with("role", "img")
        .with("font-family", "system-ui, Helvetica, Arial, sans-serif")
        .with("fill", INK)
        .with("stroke-linecap", "round")
        .with("stroke-linejoin", "round")
        .add(new Shape("title", title))
        .add(new Shape("desc", String.join(" ", above) + " " + String.join(" ", below)))
        .add(Shape.box(0, 0, sheetWidth, sheetHeight, size, "#fbfaff"))
        .add(content);
  }

  /** Writes the paragraphs below {@code top}, and returns the baseline of their last line. */
  private static int paragraphs(Shape content, List<String> paragraphs, int top, int size) {
    int y = top;
    for (String paragraph : paragraphs) {
      y += size / 3;
      for (String line : WordUtils.wrap(paragraph, LETTERS_PER_LINE, "\n", true).lines().toList()) {
        y += size * 7 / 5;
        content.add(Shape.text(0, y, size, line).with("fill", MUTED));
      }
    }
    return y;
  }
}
