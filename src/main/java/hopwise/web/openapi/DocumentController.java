package hopwise.web.openapi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;
import org.springframework.core.io.ClassPathResource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.support.ServletUriComponentsBuilder;
import tools.jackson.databind.node.StringNode;

/** Serves the committed OpenAPI document, with the address at which the caller sees the service. */
@RestController
class DocumentController {
  /** The one entry of {@code servers} in the committed document. */
  static final String COMMITTED_SERVER = "http://localhost:8080";

  /** The text before and after that address. All requests share it, so none needs a copy. */
  private final byte[] before;

  private final byte[] after;

  DocumentController() throws IOException {
    String document = new ClassPathResource("openapi/openapi.json").getContentAsString(UTF_8);
    String[] parts = document.split(Pattern.quote(quoted(COMMITTED_SERVER)), 2);
    before = parts[0].getBytes(UTF_8);
    after = parts[1].getBytes(UTF_8);
  }

  @GetMapping(path = "/v3/api-docs", produces = APPLICATION_JSON_VALUE)
  void document(HttpServletRequest request, HttpServletResponse response) throws IOException {
    String server = ServletUriComponentsBuilder.fromContextPath(request).build().toUriString();
    response.setContentType(APPLICATION_JSON_VALUE);
    OutputStream body = response.getOutputStream();
    body.write(before);
    body.write(quoted(server).getBytes(UTF_8));
    body.write(after);
  }

  private static String quoted(String text) {
    return StringNode.valueOf(text).toString();
  }
}
