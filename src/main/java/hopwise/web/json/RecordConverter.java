package hopwise.web.json;

import hopwise.web.admission.Limits;
import java.io.IOException;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.AbstractHttpMessageConverter;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.stereotype.Component;
import org.springframework.util.StreamUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.json.JsonMapper;

/**
 * Converts requests and answers. Unlike Spring's JSON converter, it words a fault for the client,
 * and finds a body's encoding from its bytes, whatever charset the header claims.
 */
@Component
class RecordConverter extends AbstractHttpMessageConverter<Record> {
  private final JsonMapper mapper;
  private final Limits limits;

  RecordConverter(JsonMapper mapper, Limits limits) {
    super(MediaType.APPLICATION_JSON);
    this.mapper = mapper;
    this.limits = limits;
  }

  @Override
  protected boolean supports(Class<?> type) {
    return type.isRecord();
  }

  @Override
  protected Record readInternal(Class<? extends Record> type, HttpInputMessage input)
      throws IOException {
    try (JsonParser json = new WholeNumbers(mapper.createParser(input.getBody()))) {
      if (json.nextToken() == null || json.hasToken(JsonToken.VALUE_NULL)) {
        throw new HttpMessageNotReadableException("the body is blank or null", input);
      }
      return mapper.readValue(json, type);
    } catch (JacksonException fault) {
      throw JsonFaults.unreadable(fault, limits);
    }
  }

  @Override
  protected void writeInternal(Record answer, HttpOutputMessage output) throws IOException {
    mapper.writeValue(StreamUtils.nonClosing(output.getBody()), answer);
  }
}
