package hopwise.web.admission;

import static org.springframework.http.HttpHeaders.ACCEPT;
import static org.springframework.util.StringUtils.trimTrailingCharacter;

import hopwise.web.admission.Admit.As;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Collections;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Finds how to {@link Admit} a request, before Spring has chosen its route. */
@Component
class Routes implements SmartInitializingSingleton {
  private final ApplicationContext context;
  private final Map<String, As> byPath = new HashMap<>();

  Routes(ApplicationContext context) {
    this.context = context;
  }

  @Override
  public void afterSingletonsInstantiated() {
    context
        .getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
        .getHandlerMethods()
        .forEach(
            (mapping, route) -> {
              Admit admit = route.getMethodAnnotation(Admit.class);
              if (admit != null) {
                mapping.getDirectPaths().forEach(path -> byPath.put(path, admit.value()));
              }
            });
  }

  /** The servlet path is decoded and normalised, so every spelling of a route is the same. */
  As of(HttpServletRequest request) {
    String path = request.getServletPath();
    if (path.startsWith("/actuator/")) {
      return As.LOOKUP;
    }
    As kind = byPath.getOrDefault(trimTrailingCharacter(path, '/'), As.USUAL);
    return kind == As.LOOKUP && mayWantAPicture(request) ? As.USUAL : kind;
  }

  private static boolean mayWantAPicture(HttpServletRequest request) {
    return Collections.list(request.getHeaders(ACCEPT)).stream()
        .anyMatch(types -> types.toLowerCase(Locale.ROOT).contains("image/"));
  }
}
