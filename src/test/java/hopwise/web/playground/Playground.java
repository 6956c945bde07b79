package hopwise.web.playground;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.util.List;
import java.util.regex.Pattern;

/** The puzzle that a tab shows, with its controls found by the names that a screen reader gives. */
record Playground(Page page) {
  private static final String BACK_TO_THE_FIRST_GIVEN_STEP =
      """
      steps => {
        const slider = steps.parentElement.querySelector("input");
        slider.value = steps.querySelectorAll(".own").length;
        if (steps.querySelector(".given")) slider.dispatchEvent(new Event("input"));
      }
      """;

  Locator named(AriaRole role, String name) {
    return page.getByRole(role, new Page.GetByRoleOptions().setName(name).setExact(true));
  }

  /** The search view repeats the stage's buttons, and comes after it. */
  Locator button(String name) {
    return named(AriaRole.BUTTON, name).first();
  }

  void press(String... buttons) {
    for (String name : buttons) {
      button(name).click();
    }
  }

  /** Opens another link in the same page, which is far quicker than another tab. */
  void open(String link) {
    page.evaluate("link => { location.hash = link; }", link);
  }

  void follow(String link) {
    named(AriaRole.LINK, link).click();
  }

  /** Presses Solve, and stops the playback where it began so that the card keeps still. */
  void solve() {
    press("Solve");
    settle();
    shown(".steps").evaluate(BACK_TO_THE_FIRST_GIVEN_STEP);
  }

  /** Waits until no answer is awaited. */
  void settle() {
    shown(".verdict:not([data-tone='busy'])").waitFor();
  }

  void useTool(String name) {
    if (!"true".equals(button("Edit").getAttribute("aria-pressed"))) {
      press("Edit");
    }
    named(AriaRole.RADIO, name).check();
  }

  void choose(String field, String value) {
    named(AriaRole.COMBOBOX, field).selectOption(value);
  }

  void type(String... keys) {
    for (String key : keys) {
      page.keyboard().press(key);
    }
  }

  /** A cube, or an empty place where a disc can float. */
  Locator place(int row, int col) {
    return shown("[data-at='" + row + "," + col + "']");
  }

  Locator tile(int row, int column) {
    return shown("[data-cell='" + row + "," + column + "']");
  }

  /** The HDU 3278 board as it is drawn, with a space between rows. */
  String board() {
    Object letters =
        shown("button.tile").evaluateAll("tiles => tiles.map(t => t.dataset.colour).join('')");
    return letters.toString().replaceAll(".{6}(?!$)", "$0 ");
  }

  Locator title() {
    return shown(".verdict h2");
  }

  Locator detail() {
    return shown(".verdict p");
  }

  Locator caption() {
    return shown(".caption");
  }

  Locator steps() {
    return shown(".steps li");
  }

  Locator curl() {
    return shown(".curl pre");
  }

  /** The rings on the cubes that an enemy may land on. */
  Locator rings() {
    return shown(".scene .threat");
  }

  /** What the pyramid says of each cube, from the top. */
  List<?> cubes() {
    Object labels =
        shown(".scene .place:not(.outside)").evaluateAll("a => a.map(e => e.ariaLabel)");
    return (List<?>) labels;
  }

  Locator figure(String name) {
    return shown("[data-figure='" + name + "'] dd");
  }

  /** The link to the work on screen, which the address follows a moment later. */
  String link() {
    return page.locator("nav [aria-current='page']").getAttribute("href");
  }

  /** The page's address, once it has caught up and holds this text. */
  String addressWith(String text) {
    page.waitForCondition(() -> page.url().contains(text));
    return page.url();
  }

  void skipToEnd() {
    named(AriaRole.SLIDER, "Step").press("End");
  }

  Locator shown(String selector) {
    return page.locator(".page:not([hidden]) " + selector);
  }

  static Pattern like(String regex) {
    return Pattern.compile(regex);
  }
}
