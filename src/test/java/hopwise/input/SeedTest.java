package hopwise.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class SeedTest {
  @ParameterizedTest
  @CsvSource({
    "-7, -7",
    "+007, 7",
    "42.0, 42",
    "' -42.00 ', -42",
    "9223372036854775807, 9223372036854775807",
    "0x1F, 31",
    "-0X1f, -31",
    "'#31', 49",
    "2026 12 25, 20261225",
    "\u0663, 3"
  })
  void aNumberStandsForItself(String text, long number) {
    assertThat(Seed.of(text)).isEqualTo(number);
  }

  /** The numbers are those that release 1.0.0 answered with. */
  @ParameterizedTest
  @CsvSource({
    "2026-12-25, 7237807095926417",
    "monday, 7532888961534311",
    "' monday ', 7532888961534311",
    "caf\u00e9, 4681650592490015",
    "cafe\u0301, 4681650592490015",
    "9223372036854775808, 6958067641505335"
  })
  void otherTextKeepsItsNumber(String text, long number) {
    assertThat(Seed.of(text)).isEqualTo(number);
  }

  @ParameterizedTest
  @NullAndEmptySource
  @ValueSource(strings = " ")
  void noTextGivesANewSeed(String text) {
    assertThat(Stream.generate(() -> Seed.of(text)).limit(5).distinct()).hasSizeGreaterThan(1);
  }
}
