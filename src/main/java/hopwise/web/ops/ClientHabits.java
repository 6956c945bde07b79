package hopwise.web.ops;

import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.format.FormatterRegistry;
import org.springframework.http.MediaType;
import org.springframework.util.NumberUtils;
import org.springframework.web.accept.ContentNegotiationStrategy;
import org.springframework.web.accept.HeaderContentNegotiationStrategy;
import org.springframework.web.filter.UrlHandlerFilter;
import org.springframework.web.servlet.config.annotation.ContentNegotiationConfigurer;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Accepts what HTTP clients do without being asked: a trailing slash, {@code 4.0} for 4, and an
 * {@code Accept} header that names only the type of errors.
 */
@Configuration(proxyBeanMethods = false)
class ClientHabits implements WebMvcConfigurer {
  @Bean
  FilterRegistrationBean<UrlHandlerFilter> ignoreATrailingSlash() {
    var filter =
        new FilterRegistrationBean<>(
            UrlHandlerFilter.trailingSlashHandler("/**").wrapRequest().build());
    // The filter's own patterns would miss a path behind a forwarded prefix.
    filter.addUrlPatterns("/hdu3278/*", "/qbert/*", "/actuator/*");
    return filter;
  }

  /** Reads {@code 4.0} in a query as the whole number 4, as it is read in a body. */
  @Override
  public void addFormatters(FormatterRegistry formats) {
    for (Class<? extends Number> type : List.of(Integer.class, Long.class)) {
      formats.addFormatterForFieldType(
          type,
          (number, locale) -> number.toString(),
          (text, locale) -> NumberUtils.parseNumber(text.replaceFirst("\\.0+$", ""), type));
    }
  }

  /**
   * A generated client's {@code Accept} header lists only the JSON types that a route documents. If
   * the route answers with text, that is just the type of its errors. Such a header is read as
   * accepting anything.
   */
  @Override
  public void configureContentNegotiation(ContentNegotiationConfigurer negotiation) {
    ContentNegotiationStrategy header = new HeaderContentNegotiationStrategy();
    negotiation.strategies(
        List.of(
            request -> {
              List<MediaType> accepted = header.resolveMediaTypes(request);
              return accepted.stream()
                      .allMatch(MediaType.APPLICATION_PROBLEM_JSON::equalsTypeAndSubtype)
                  ? ContentNegotiationStrategy.MEDIA_TYPE_ALL_LIST
                  : accepted;
            }));
  }
}
