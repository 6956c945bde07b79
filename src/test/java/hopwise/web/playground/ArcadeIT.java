package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import hopwise.RunningService;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.extension.ExtendWith;

/** Rounds that the real service referees. None of them depends on what the seed brings. */
@ExtendWith(RunningService.Shared.class)
class ArcadeIT {
  /** A wanderer that keeps to the bottom row, which the hopper need not visit. Par is 8. */
  static final String HARMLESS =
      "arcade?rows=4&rule=ONCE&target=1-11-111-xxxx&mayWait=true&arrivals=none"
          + "&enemy0=ball.3-1&wander0=L.R";

  /** The first egg arrives, falls, hatches and climbs to the apex in 27 turns. */
  private static final int UNTIL_THE_SNAKE_COMES = 27;

  private final String url;

  ArcadeIT(RunningService service) {
    url = service.url() + "/#";
  }

  @InBothBrowsers
  void aRoundIsWonByHandBesideParAndItsLinkReplaysIt(Tabs tabs) {
    Playground play = tabs.playground(url + HARMLESS);

    play.type("s", "a");
    assertThat(play.caption()).hasText("2. Hopped down left to row 1, col 0.");
    List<?> afterTwoTurns = play.cubes();
    play.press("Wait", "Hop down left");
    play.type("ArrowUp", "d", "e", "d", "q", "q");

    assertThat(play.title()).hasText("Won in 10 turns");
    assertThat(play.detail()).hasText("That is 2 over par, which is 8 without enemies.");
    Playground guest = tabs.playground(play.addressWith("at=10"));
    assertThat(guest.title()).hasText("Won in 10 turns");
    assertThat(guest.cubes()).isEqualTo(play.cubes());
    guest.steps().nth(1).click();
    assertThat(guest.cubes()).isEqualTo(afterTwoTurns);
  }

  @InBothBrowsers
  void aHopperThatOnlyWaitsIsCaughtAndNeitherAReloadNorANewRoundLosesThat(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert");
    play.follow("Arcade");
    assertThat(play.title()).hasText("28 cubes to go");

    play.type("s", "s");
    assertThat(play.shown(".scene .waiting image")).hasAttribute("href", like("egg"));
    play.page().keyboard().type("s".repeat(UNTIL_THE_SNAKE_COMES));
    assertThat(play.title()).hasText(like("^Caught by the (snake|climber)$"));
    String loss = StringUtils.substringBefore(play.detail().textContent(), ".");
    assertThat(loss).matches("Lost in turn \\d+, with 28 cubes to go");

    play.page().reload();
    assertThat(play.detail()).containsText(loss);
    play.press("New round");
    assertThat(play.steps()).hasCount(0);
    play.press("Undo");
    assertThat(play.detail()).containsText(loss);
  }

  @InBothBrowsers
  void aWandererIsPlacedInTheEditorAndItsLevelIsPlayedInTheArcade(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=4");
    play.useTool("Enemy");
    play.choose("Which enemy", "wanderer");
    play.place(3, 3).click();
    play.choose("Wanders", "L UL");
    assertThat(play.title()).hasText("A game of chance");
    assertThat(play.button("Solve")).isHidden();

    play.follow("Play in the Arcade");
    play.type("a", "e");

    assertThat(play.caption()).containsText("2. Hopped up right");
    assertThat(play.cubes().toString()).containsPattern("Row [23], col 2: [^.]*climber is here");
    play.follow("Edit this pyramid");
    assertThat(play.link()).endsWith("enemy0=ball.3-3&pace0=2&wander0=L.UL");
  }
}
