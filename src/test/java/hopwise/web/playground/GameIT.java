package hopwise.web.playground;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static hopwise.web.playground.Playground.like;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import hopwise.RunningService;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith({Chromium.class, RunningService.Shared.class})
class GameIT {
  private final String url;

  GameIT(RunningService service) {
    url = service.url() + "/#";
  }

  @Test
  void todaysPuzzleIsTheSameAllDayAndItsLinkKeepsItsNameAndPar(Tabs tabs) {
    Playground play = new Playground(tabs.open(url, Tabs.desktop()));

    for (String puzzle : List.of("Q*bert", "HDU 3278")) {
      play.follow(puzzle);
      String morning = puzzleAt("2026-12-25T08:00:00", play);
      assertThat(puzzleAt("2026-12-26T08:00:00", play)).isNotEqualTo(morning);
      assertThat(puzzleAt("2026-12-25T23:00:00", play)).isEqualTo(morning);

      String par = play.figure("par").textContent();
      play.solve();
      assertThat(play.figure("in all")).hasText(par);
    }

    play.follow("Q*bert");
    play.named(AriaRole.CHECKBOX, "With enemies").check();
    play.press("Today’s puzzle");
    Playground guest = tabs.playground(play.addressWith("enemy0="));
    assertThat(guest.detail()).containsText("The puzzle of 2026-12-25");
    assertThat(guest.figure("par")).hasText(play.figure("par").textContent());
  }

  @Tag("ci")
  @Test
  void everyDifficultyGivesAPyramidWithAParAndWithEnemiesIfAsked(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert");

    for (boolean enemies : List.of(false, true)) {
      play.named(AriaRole.CHECKBOX, "With enemies").setChecked(enemies);
      for (String difficulty : List.of("easy", "medium", "hard", "fiendish")) {
        String before = play.link();
        play.choose("Difficulty", difficulty);
        play.press("New puzzle");
        play.settle();

        assertThat(play.detail()).hasText(like("^A new puzzle\\. Can you finish it in \\d+ hops"));
        assertThat(play.link()).isNotEqualTo(before);
        assertThat(play.link().contains("enemy0=")).isEqualTo(enemies);
      }
    }
  }

  @Test
  void aLostHopIsMarkedAndTheBetterOneMakesPar(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=2&rule=ONCE");

    play.type("a", "e", "a", "e", "d");
    assertThat(play.detail()).hasText("That is 2 over par, which is 3.");
    assertThat(play.shown("[data-lost='2']")).hasAttribute("value", "3");

    play.press("Solve", "Back to your 5 hops", "Hop 3 DL +2 better DR");
    assertThat(play.title()).hasText("Better: hop down right");
    play.press("Hop down right, better");
    assertThat(play.detail()).containsText("That is par.");
  }

  @Test
  void aSharedSolutionIsCheckedAndCountedAndAnotherIsShown(Tabs tabs) {
    Playground play = tabs.playground(url + "qbert?rows=2&rule=ONCE&solution=0&steps=DL.UR.DR");
    assertThat(play.detail()).hasText("Proved shortest from here.");
    assertThat(play.shown(".tally")).containsText("2 shortest routes");

    play.press("Show another");
    assertThat(play.steps()).hasText(new String[] {"DR", "UL", "DL"});

    play.open("hdu3278?solution=0&steps=D0.R2&at=2");
    assertThat(play.detail()).hasText("Proved shortest: no solution has fewer.");
    assertThat(play.shown(".tally")).containsText("2 shortest solutions");
  }

  private static String puzzleAt(String localTime, Playground play) {
    play.page().clock().setFixedTime(localTime);
    play.press("Today’s puzzle");
    assertThat(play.detail()).containsText("The puzzle of " + localTime.substring(0, 10));
    return play.link();
  }
}
