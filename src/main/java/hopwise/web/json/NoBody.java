package hopwise.web.json;

import static org.springframework.http.HttpHeaders.CONTENT_TYPE;
import static org.springframework.http.HttpHeaders.TRANSFER_ENCODING;
import static org.springframework.http.MediaType.APPLICATION_JSON_VALUE;
import static org.springframework.web.context.request.RequestAttributes.SCOPE_REQUEST;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpFilter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import tools.jackson.databind.json.JsonMapper;

/**
 * Reads a POST with no body and no content type as {@code {}}, which is how a tool-calling client
 * sends a call without arguments. The filter lets it reach a JSON route, and the advice reads it.
 */
@Component
class NoBody extends HttpFilter {
  private static final String MARK = NoBody.class.getName();

  @Override
  protected void doFilter(
      HttpServletRequest request, HttpServletResponse response, FilterChain chain)
      throws IOException, ServletException {
    boolean bare =
        request.getMethod().equals("POST")
            && request.getHeader(CONTENT_TYPE) == null
            && request.getHeader(TRANSFER_ENCODING) == null
            && request.getContentLengthLong() <= 0;
    chain.doFilter(bare ? asJson(request) : request, response);
  }

  private static HttpServletRequest asJson(HttpServletRequest request) {
    request.setAttribute(MARK, true);
    return new HttpServletRequestWrapper(request) {
      @Override
      public String getContentType() {
        return APPLICATION_JSON_VALUE;
      }
    };
  }

  @ControllerAdvice
  static class EmptyObject extends RequestBodyAdviceAdapter {
    private final JsonMapper mapper;

    EmptyObject(JsonMapper mapper) {
      this.mapper = mapper;
    }

    @Override
    public boolean supports(
        MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
      return RequestContextHolder.currentRequestAttributes().getAttribute(MARK, SCOPE_REQUEST)
          != null;
    }

    @Override
    public Object handleEmptyBody(
        @Nullable Object body,
        HttpInputMessage input,
        MethodParameter parameter,
        Type type,
        Class<? extends HttpMessageConverter<?>> converter) {
      return mapper.readValue("{}", parameter.getParameterType());
    }
  }
}
