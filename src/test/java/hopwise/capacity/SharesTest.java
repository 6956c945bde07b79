package hopwise.capacity;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SharesTest {
  private final Shares shares = new Shares(48);

  @Test
  void anyoneMayTakeThreeQuartersAndNewcomersShareTheRest() {
    assertThat(Stream.of("a", "b", "c", "d", "e").map(this::takeAll))
        .containsExactly(36, 6, 4, 2, 0);
  }

  @Test
  void whatIsGivenBackGoesToThoseWhoHoldLittleUntilAQuarterIsFreeAgain() {
    takeAll("a");
    takeAll("b");
    shares.giveBack("a", 6);
    assertThat(takeAll("a")).isZero();
    assertThat(takeAll("c")).isEqualTo(4);

    shares.giveBack("b", 6);
    shares.giveBack("c", 4);
    assertThat(takeAll("a")).isEqualTo(6);
  }

  @Test
  void oneLargeRequestCannotTakeTheLastQuarter() {
    takeAll("a");

    assertThat(shares.take("b", 12)).isFalse();
    assertThat(shares.take("b", 6)).isTrue();
  }

  @Test
  void moreThanAllIsGrantedOnlyWhenNothingIsHeld() {
    assertThat(shares.take("a", 100)).isTrue();
    assertThat(shares.take("b", 1)).isFalse();
    shares.giveBack("a", 100);
    assertThat(shares.used()).isZero();
  }

  private int takeAll(String client) {
    int taken = 0;
    while (shares.take(client, 1)) {
      taken++;
    }
    return taken;
  }
}
