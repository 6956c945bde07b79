package hopwise.web.admission;

import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.http.server.ServerHttpRequest;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;
import org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice;

/** Shows every route's request and answer to its {@link Holding}. */
@ControllerAdvice(basePackages = "hopwise")
class Measuring extends RequestBodyAdviceAdapter implements ResponseBodyAdvice<Object> {
  @Override
  public boolean supports(
      MethodParameter request, Type type, Class<? extends HttpMessageConverter<?>> converter) {
    return true;
  }

  @Override
  public boolean supports(
      MethodParameter answer, Class<? extends HttpMessageConverter<?>> converter) {
    return true;
  }

  @Override
  public Object afterBodyRead(
      Object body,
      HttpInputMessage input,
      MethodParameter request,
      Type type,
      Class<? extends HttpMessageConverter<?>> converter) {
    Holding.current().parsed(body);
    return body;
  }

  @Override
  public @Nullable Object beforeBodyWrite(
      @Nullable Object body,
      MethodParameter answer,
      MediaType type,
      Class<? extends HttpMessageConverter<?>> converter,
      ServerHttpRequest request,
      ServerHttpResponse response) {
    Holding.current().answer(body);
    return body;
  }
}
