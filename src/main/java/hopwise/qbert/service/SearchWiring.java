package hopwise.qbert.service;

import hopwise.capacity.Lanes;
import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.MemoryPool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** The service's one planner and memory pool, and the lanes in front of them. */
@Configuration(proxyBeanMethods = false)
class SearchWiring {
  /** A plain plan takes about 10 ms, so it stays quick beside 100 requests of its own client. */
  private static final Duration QUICK_TIME = Duration.ofSeconds(1);

  @Bean
  MemoryPool memoryPool(MeterRegistry meters) {
    MemoryPool pool = MemoryPool.forHeap(Runtime.getRuntime().maxMemory());
    Gauge.builder("hopwise.search.memory.used", pool::used).baseUnit("bytes").register(meters);
    Gauge.builder("hopwise.search.memory.tables", pool.tables()::bytes)
        .baseUnit("bytes")
        .register(meters);
    Gauge.builder("hopwise.search.memory.max", pool::capacity).baseUnit("bytes").register(meters);
    return pool;
  }

  @Bean
  Planner planner(MemoryPool pool) {
    return new Planner(pool);
  }

  @Bean
  Lanes lanes(SearchSettings settings, MeterRegistry meters) {
    Lanes lanes =
        new Lanes(settings.threads(), Runtime.getRuntime().availableProcessors(), QUICK_TIME);
    for (String lane : List.of("quick", "long")) {
      Gauge.builder("hopwise.search.requests", () -> lanes.size(lane.equals("quick")))
          .tag("lane", lane)
          .register(meters);
    }
    return lanes;
  }
}
