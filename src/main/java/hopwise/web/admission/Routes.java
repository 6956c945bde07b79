package hopwise.web.admission;

import static org.springframework.util.StringUtils.trimTrailingCharacter;

import jakarta.servlet.http.HttpServletRequest;
import java.util.HashMap;
import java.util.Map;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Finds what a request's route {@link Holds}, before Spring has chosen that route. */
@Component
class Routes implements SmartInitializingSingleton {
  @Holds
  private interface Unmarked {}

  @Holds(kilobytes = Holds.LOOKUP)
  private interface Actuator {}

  private final ApplicationContext context;
  private final Map<String, Holds> byPath = new HashMap<>();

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
              Holds holds = route.getMethodAnnotation(Holds.class);
              if (holds != null) {
                mapping.getDirectPaths().forEach(path -> byPath.put(path, holds));
              }
            });
  }

  /** The servlet path is decoded and normalised, so no other spelling of a route weighs less. */
  Holds of(HttpServletRequest request) {
    String path = request.getServletPath();
    Class<?> otherwise = path.startsWith("/actuator/") ? Actuator.class : Unmarked.class;
    return byPath.getOrDefault(
        trimTrailingCharacter(path, '/'), otherwise.getAnnotation(Holds.class));
  }
}
