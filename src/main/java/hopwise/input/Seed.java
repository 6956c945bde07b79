package hopwise.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.text.Normalizer;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Turns the text that a client gives as a seed into a number. People share seeds, so the number for
 * a text must never change.
 */
public final class Seed {
  /** JavaScript reads a whole number of up to this many bits exactly, and can send it back. */
  private static final int EXACT_BITS = 53;

  private Seed() {}

  public static boolean isGiven(@Nullable String text) {
    return text != null && !text.isBlank();
  }

  /**
   * Returns the seed to deal from, as the client is told it. If none is given, it makes one up.
   * Game engines write 42 as {@code 42.0}, so that becomes {@code 42}.
   */
  public static String text(@Nullable String given) {
    if (given == null || !isGiven(given)) {
      return Integer.toString(ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE));
    }
    return given.replaceFirst("^\\s*+([+-]?\\d++)\\.0++\\s*+$", "$1");
  }

  /**
   * A {@link #text} that is a whole number of 64 bits, decimal or hexadecimal, stands for itself.
   * Any other stands for the first bits of its SHA-256.
   */
  public static long of(@Nullable String given) {
    String text = text(given);
    String number = text.replaceAll("\\p{javaWhitespace}", "");
    try {
      return number.matches("-?(0[xX]|#).*") ? Long.decode(number) : Long.parseLong(number);
    } catch (NumberFormatException notANumber) {
      return hash(Normalizer.normalize(text.strip(), Normalizer.Form.NFC));
    }
  }

  private static long hash(String text) {
    try {
      byte[] digest = MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
      return ByteBuffer.wrap(digest).getLong() >>> (Long.SIZE - EXACT_BITS);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java platform has SHA-256", e);
    }
  }
}
