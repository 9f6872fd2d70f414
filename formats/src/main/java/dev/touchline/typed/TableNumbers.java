package dev.touchline.typed;

import java.util.regex.Pattern;
import tools.jackson.core.io.NumberInput;

/** Reads one table's numbers, which may have decimal points or decimal commas but not both. */
final class TableNumbers {
  private static final Pattern THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");
  private static final char UNDECIDED = 0;
  private static final char MINUS_SIGN = '\u2212';
  private static final String NOT_A_NUMBER = "is not a number";

  private final boolean commasExpected;
  private char[] digits = new char[32];
  private char mark = UNDECIDED;

  /** Spreadsheets part cells with semicolons where the comma is the decimal mark. */
  TableNumbers(char separator) {
    commasExpected = separator == ';';
  }

  /** The exception's message completes a sentence that begins with the cell. */
  double parse(char[] text, int start, int length) throws NumberFormatException {
    if (length > digits.length) {
      digits = new char[length];
    }
    char markUsed = UNDECIDED;
    for (int at = 0; at < length; at++) {
      char character = text[start + at];
      if (character == '.' || character == ',') {
        if (markUsed != UNDECIDED) {
          throw new NumberFormatException("is not a plain number; leave out thousands separators");
        }
        markUsed = character;
      }
      digits[at] = plain(character);
    }
    double value = finiteValue(length);
    if (markUsed != UNDECIDED && markUsed != mark) {
      adopt(markUsed, new String(text, start, length));
    }
    return value;
  }

  private static char plain(char character) {
    if (character >= '0' && character <= '9') {
      return character;
    }
    return switch (character) {
      case '.', ',' -> '.';
      case '-', MINUS_SIGN -> '-';
      case '+', 'e', 'E' -> character;
      default -> throw new NumberFormatException(NOT_A_NUMBER);
    };
  }

  private double finiteValue(int length) {
    double value;
    try {
      value = NumberInput.parseDouble(digits, 0, length, true);
    } catch (NumberFormatException malformed) {
      value = Double.NaN;
    }
    if (!Double.isFinite(value)) {
      throw new NumberFormatException(NOT_A_NUMBER);
    }
    return value;
  }

  private void adopt(char markUsed, String cell) {
    if (mark != UNDECIDED) {
      throw new NumberFormatException(
          "does not have the decimal mark '" + mark + "' of the numbers before it; use one mark");
    }
    if (!commasExpected && THOUSANDS.matcher(cell).matches()) {
      throw new NumberFormatException(
          "could have a decimal comma or a thousands separator; write it with a decimal point");
    }
    mark = markUsed;
  }
}
