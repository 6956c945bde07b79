package hopwise.qbert.web.game;

import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import hopwise.qbert.web.Client;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/**
 * Players share seeds, so a seed must deal the same puzzles in every release. Each line of the
 * fixture has a query and the answer that a released service gave to it. If this test fails, mend
 * the code and leave the fixture as it is.
 */
@ExtendWith(RunningService.Shared.class)
class ReleasedDealsTest {
  private final Client client;

  ReleasedDealsTest(RunningService service) {
    client = new Client(service.url());
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "/released/deals.txt", delimiter = ' ', maxCharsPerColumn = 10_000)
  void aSeedDealsWhatItDealtWhenItWasReleased(String query, String answer) {
    assertThat(client.get("/qbert/random?" + query).ok()).isEqualTo(Client.json(answer));
  }
}
