package hopwise.web.json;

import hopwise.web.admission.Limits;
import org.springframework.boot.jackson.autoconfigure.JsonFactoryBuilderCustomizer;
import org.springframework.boot.jackson.autoconfigure.JsonMapperBuilderCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.EnumFeature;
import tools.jackson.databind.cfg.MutableCoercionConfig;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.deser.bean.BeanDeserializerBase;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.type.LogicalType;

/**
 * Reads request records exactly as declared: no value is converted to another type, no array holds
 * null, and a component is required unless it is {@code @Nullable}.
 */
@Configuration(proxyBeanMethods = false)
class StrictJson {
  private static final int LONGEST_QUOTE = 24;

  @Bean
  JsonFactoryBuilderCustomizer limitTheParser(Limits limits) {
    return factory ->
        factory
            // Names that collide in Jackson's table of them would otherwise fail the parser.
            .disable(TokenStreamFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
            .errorReportConfiguration(
                ErrorReportConfiguration.builder().maxErrorTokenLength(LONGEST_QUOTE).build())
            .streamReadConstraints(
                StreamReadConstraints.builder()
                    .maxNestingDepth(limits.nesting())
                    // Parsing a string takes several times its size, so even in a bulk body none
                    // may be longer than an ordinary body.
                    .maxStringLength((int) Math.min(limits.body().toBytes(), Integer.MAX_VALUE))
                    .build());
  }

  @Bean
  JsonMapperBuilderCustomizer readStrictly() {
    return mapper ->
        mapper
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(EnumFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .withCoercionConfig(LogicalType.Textual, StrictJson::refuseConversions)
            .withCoercionConfig(LogicalType.Integer, StrictJson::refuseConversions)
            .addModule(new SimpleModule("strict").setDeserializerModifier(new ReadRecords()));
  }

  private static void refuseConversions(MutableCoercionConfig conversions) {
    for (CoercionInputShape shape : CoercionInputShape.values()) {
      conversions.setCoercion(shape, CoercionAction.Fail);
    }
  }

  private static final class ReadRecords extends ValueDeserializerModifier {
    @Override
    public ValueDeserializer<?> modifyDeserializer(
        DeserializationConfig config, BeanDescription.Supplier bean, ValueDeserializer<?> plain) {
      Class<?> type = bean.getBeanClass();
      return type.isRecord() && plain instanceof BeanDeserializerBase
          ? new RecordReader(type)
          : plain;
    }
  }
}
