package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.search.run.MemoryPool;
import hopwise.qbert.search.run.TableCache;
import hopwise.qbert.web.Client;
import hopwise.qbert.web.Client.Reply;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The service is this class's own, so that its metrics count nothing else. */
class DealsTest {
  @AutoClose private static final RunningService SERVICE = RunningService.start(Map.of());

  private final Client client = new Client(SERVICE.url());

  @Test
  void aSeedIsDealtOnceHoweverItIsAskedForAgain() {
    Reply first = client.get("/qbert/random?rows=4&count=3&seed=7").expect(200);
    double deals = deals();

    assertThat(client.get("/qbert/random?seed=7.0&count=3&rows=4&timeLimitMillis=1").body())
        .isEqualTo(first.body());
    client
        .get("/qbert/random?rows=4&count=3&seed=7", "If-None-Match", first.header("ETag"))
        .expect(304);
    client.send("HEAD", "/qbert/random?rows=4&count=3&seed=7", "").expect(200);

    assertThat(deals()).isPositive().isEqualTo(deals);
  }

  @Test
  void anotherSeedCountOrWishIsAnotherDeal() {
    assertThat(
            Stream.of(
                    "seed=a&rows=4",
                    "seed=b&rows=4",
                    "seed=a&rows=4&count=2",
                    "seed=a&rows=4&holes=1")
                .map(query -> client.get("/qbert/random?" + query).ok().get("puzzles")))
        .doesNotHaveDuplicates();
  }

  @Test
  void aDealThatWasCutShortIsNotRemembered() {
    String route = "/qbert/random?rows=5&count=100&seed=short";

    client.get(route + "&timeLimitMillis=0").expectProblem(422, "invalid-puzzle");

    assertThat(client.get(route).ok().get("puzzles")).hasSize(100);
  }

  @Test
  void aRememberedDealCountsAgainstTheMemoryPoolAndOneWithoutASeedIsNotKept() {
    TableCache kept = SERVICE.bean(MemoryPool.class).tables();
    long before = kept.bytes();

    client.get("/qbert/random?rows=3&rule=ONCE&count=10").ok();
    assertThat(kept.bytes()).isEqualTo(before);

    Reply seeded = client.get("/qbert/random?rows=3&rule=ONCE&count=10&seed=kept").expect(200);
    assertThat(kept.bytes() - before).isGreaterThan(seeded.body().length());
  }

  private double deals() {
    return SERVICE
        .bean(MeterRegistry.class)
        .find("hopwise.search")
        .tag("kind", "random")
        .timers()
        .stream()
        .mapToLong(Timer::count)
        .sum();
  }
}
