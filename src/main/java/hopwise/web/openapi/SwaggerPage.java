package hopwise.web.openapi;

import java.util.List;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.CacheControl;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;
import org.webjars.WebJarVersionLocator;

/** Serves Swagger UI: our own page, beside the script and the style sheet of its WebJar. */
@Configuration(proxyBeanMethods = false)
class SwaggerPage implements WebMvcConfigurer {
  @Override
  public void addResourceHandlers(ResourceHandlerRegistry files) {
    String webJar = new WebJarVersionLocator().fullPath("swagger-ui", "");
    files
        .addResourceHandler("/swagger-ui/*.*")
        .addResourceLocations("classpath:/openapi/page/", "classpath:/" + webJar)
        // The files' names carry no version, so a browser must ask whether they have changed.
        .setCacheControl(CacheControl.noCache());
  }

  /** Every address at which people look for the page leads to it. */
  @Override
  public void addViewControllers(ViewControllerRegistry addresses) {
    for (String address : List.of("/swagger-ui", "/swagger-ui/", "/swagger-ui.html")) {
      addresses.addRedirectViewController(address, "/swagger-ui/index.html");
    }
  }
}
