package hopwise.web.openapi;

import static hopwise.web.openapi.Workshop.PROGRAMS;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's bot. */
@Tag("ci")
@ExtendWith(RunningService.Shared.class)
class BotIT {
  /** No move needs this long, so the game is the same on a machine of any speed. */
  private static final int AMPLE_MILLIS = 60_000;

  @Test
  void theBotWinsARoundAgainstTheReferee(RunningService service, @TempDir Path folder)
      throws IOException {
    String python = System.getenv().getOrDefault("CLIENT_PYTHON", "python3");
    Path bot = PROGRAMS.resolve("python/bot.py");

    assertThat(new Workshop(folder).run(python, bot, service.url(), "monday", AMPLE_MILLIS))
        .singleElement()
        .asString()
        .matches("won in \\d+ turns");
  }
}
