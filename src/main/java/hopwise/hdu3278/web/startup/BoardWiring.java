package hopwise.hdu3278.web.startup;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import hopwise.hdu3278.Scrambler;
import hopwise.hdu3278.Solver;
import io.micrometer.core.instrument.TimeGauge;
import io.micrometer.core.instrument.binder.MeterBinder;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Makes beans of the classes that know no Spring. */
@Configuration(proxyBeanMethods = false)
class BoardWiring {
  @Bean
  Solver solver(TableStartup table) {
    return new Solver(table.await());
  }

  @Bean
  Scrambler scrambler(Solver solver) {
    return new Scrambler(solver.table());
  }

  @Bean
  MeterBinder tableBuildTime(Solver solver) {
    long nanos = solver.table().buildTime().toNanos();
    return TimeGauge.builder("hopwise.hdu3278.table.build", () -> nanos, NANOSECONDS)::register;
  }
}
