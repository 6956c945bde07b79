package hopwise.web.ops;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.boot.context.properties.ConfigurationPropertiesBean;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.context.ApplicationContext;
import org.springframework.stereotype.Component;

/** Warns of each {@code hopwise.*} setting that nothing reads, which Spring ignores in silence. */
@Component
class UnknownSettings implements SmartInitializingSingleton {
  private static final Logger LOG = LoggerFactory.getLogger(UnknownSettings.class);
  private static final ConfigurationPropertyName OURS = ConfigurationPropertyName.of("hopwise");

  /**
   * Kubernetes sets {@code HOPWISE_PORT} and the like for each service whose name begins with
   * "hopwise". Those are not meant as settings.
   */
  private static final String SERVICE_LINK =
      "hopwise(\\.\\w+)*?\\.(port|service\\.(host|port))\\b.*";

  private final ApplicationContext context;

  UnknownSettings(ApplicationContext context) {
    this.context = context;
  }

  @Override
  public void afterSingletonsInstantiated() {
    List<String> known =
        ConfigurationPropertiesBean.getAll(context).values().stream()
            .filter(bean -> bean.getAnnotation().prefix().startsWith(OURS.toString()))
            .flatMap(UnknownSettings::names)
            .toList();
    for (ConfigurationPropertySource source :
        ConfigurationPropertySources.get(context.getEnvironment())) {
      if (source instanceof IterableConfigurationPropertySource given) {
        warnings(given, known).forEach(LOG::warn);
      }
    }
  }

  static List<String> warnings(IterableConfigurationPropertySource source, List<String> known) {
    // A setting can be spelt in several ways in the environment. So settings are compared by the
    // place where their value was given, and not by name.
    Set<String> read =
        known.stream()
            .map(name -> place(source, ConfigurationPropertyName.of(name)))
            .collect(Collectors.toSet());
    return source.stream()
        .filter(name -> OURS.isAncestorOf(name) && !name.toString().matches(SERVICE_LINK))
        .filter(name -> !read.contains(place(source, name)) && !isItemOfAList(name, known))
        .map(
            name ->
                "The setting %s is unknown and has no effect; the nearest name is %s (%s)"
                    .formatted(name, nearest(name.toString(), known), place(source, name)))
        .toList();
  }

  private static Stream<String> names(ConfigurationPropertiesBean settings) {
    return Arrays.stream(
            Objects.requireNonNull(settings.getInstance()).getClass().getRecordComponents())
        .map(part -> DataObjectPropertyName.toDashedForm(part.getName()))
        .map(name -> settings.getAnnotation().prefix() + "." + name);
  }

  /** Where the setting is given; never the value, which may be a secret. */
  private static String place(ConfigurationPropertySource source, ConfigurationPropertyName name) {
    var property = source.getConfigurationProperty(name);
    return property == null ? "" : String.valueOf(property.getOrigin());
  }

  private static boolean isItemOfAList(ConfigurationPropertyName name, List<String> known) {
    return name.isLastElementIndexed() && known.contains(name.getParent().toString());
  }

  private static String nearest(String name, List<String> known) {
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    return known.stream()
        .min(Comparator.comparing(other -> edits.apply(name, other)))
        .orElseThrow();
  }
}
