package hopwise.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_32BE;
import static org.apache.commons.io.ByteOrderMark.UTF_32LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.Charsets;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text file. A byte-order mark stays in the text, where {@link Typing} takes it for a
 * blank.
 */
public final class SavedText {
  private SavedText() {}

  /**
   * Decodes by the declared charset, else by the byte-order mark, else as UTF-8. The reader throws
   * {@link java.nio.charset.CharacterCodingException} at bytes that do not decode.
   */
  public static Reader reader(InputStream bytes, @Nullable Charset declared) throws IOException {
    BOMInputStream marked =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(UTF_16BE, UTF_16LE, UTF_32BE, UTF_32LE)
            .setInclude(true)
            .get();
    Charset charset =
        declared != null ? declared : Charsets.toCharset(marked.getBOMCharsetName(), UTF_8);
    return new InputStreamReader(marked, charset.newDecoder());
  }
}
