package hopwise.web.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import hopwise.picture.Picture;
import hopwise.web.admission.Holding;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.HttpMessageNotReadableException;

/**
 * Writes one type of answer as a picture. A route offers it by listing {@code image/svg+xml} after
 * JSON in {@code produces}, so that a client with no preference gets JSON.
 */
public final class PictureConverter<T> extends AbstractHttpMessageConverter<T> {
  private final Class<T> type;
  private final Function<T, Picture> artist;

  public PictureConverter(Class<T> type, Function<T, Picture> artist) {
    super(MediaType.valueOf("image/svg+xml"));
    this.type = type;
    this.artist = artist;
  }

  @Override
  protected boolean supports(Class<?> candidate) {
    return candidate == type;
  }

  @Override
  protected boolean canRead(@Nullable MediaType mediaType) {
    return false;
  }

  @Override
  protected T readInternal(Class<? extends T> candidate, HttpInputMessage input) {
    throw new HttpMessageNotReadableException("a picture cannot be read", input);
  }

  @Override
  protected void writeInternal(T answer, HttpOutputMessage output) throws IOException {
    byte[] svg = draw(answer);
    Holding.current().answer(List.of(answer, svg));
    output.getBody().write(svg);
  }

  /**
   * Draws one picture at a time, since drawing takes many times the picture's size in memory, and
   * no lane limits this thread.
   */
  private synchronized byte[] draw(T answer) {
    return artist.apply(answer).svg().getBytes(UTF_8);
  }
}
