package hopwise.web.openapi;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import org.springdoc.core.properties.SwaggerUiConfigProperties;
import org.springdoc.core.properties.SwaggerUiOAuthProperties;
import org.springdoc.core.providers.ObjectMapperProvider;
import org.springdoc.webmvc.ui.SwaggerIndexPageTransformer;
import org.springdoc.webmvc.ui.SwaggerWelcomeCommon;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.resource.ResourceTransformerChain;

/** Shows Swagger UI in a page that has a title and a link to the playground, and fits a phone. */
@Component
@ConditionalOnBooleanProperty(
    name = {"springdoc.api-docs.enabled", "springdoc.swagger-ui.enabled"},
    matchIfMissing = true)
class SwaggerPage extends SwaggerIndexPageTransformer {
  SwaggerPage(
      SwaggerUiConfigProperties settings,
      SwaggerUiOAuthProperties oauth,
      SwaggerWelcomeCommon welcome,
      ObjectMapperProvider mappers) {
    super(settings, oauth, welcome, mappers);
  }

  @Override
  public Resource transform(
      HttpServletRequest request, Resource resource, ResourceTransformerChain chain)
      throws IOException {
    return "index.html".equals(resource.getFilename())
        ? new ClassPathResource("openapi/index.html")
        : super.transform(request, resource, chain);
  }
}
