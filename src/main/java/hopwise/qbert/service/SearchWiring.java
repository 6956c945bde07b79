package hopwise.qbert.service;

import static java.util.concurrent.TimeUnit.SECONDS;

import hopwise.qbert.search.Planner;
import hopwise.qbert.search.run.MemoryPool;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.concurrent.CompletableFuture;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.ContextClosedEvent;

/** The service's one planner and memory pool, and the lanes in front of them. */
@Configuration(proxyBeanMethods = false)
class SearchWiring {

  private static final int SHUTDOWN_GRACE_SECONDS = 5;

  @Bean
  MemoryPool memoryPool(MeterRegistry meters) {
    MemoryPool pool = MemoryPool.forHeap(Runtime.getRuntime().maxMemory());
    Gauge.builder("hopwise.search.memory.used", pool::used).baseUnit("bytes").register(meters);
    Gauge.builder("hopwise.search.memory.max", pool::capacity).baseUnit("bytes").register(meters);
    return pool;
  }

  @Bean
  Planner planner(MemoryPool pool) {
    return new Planner(pool);
  }

  @Bean
  Lanes lanes(SearchSettings settings, MeterRegistry meters) {
    return new Lanes(settings, System::nanoTime, meters);
  }

  /** A search that outlasts the grace still answers, with its best or as a job, before the end. */
  @Bean
  ApplicationListener<ContextClosedEvent> endSearchesOnShutdown(Lanes lanes) {
    return closing ->
        CompletableFuture.delayedExecutor(SHUTDOWN_GRACE_SECONDS, SECONDS)
            .execute(lanes::stopSearches);
  }
}
