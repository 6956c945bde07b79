package hopwise.web.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hopwise.RunningService;
import hopwise.web.problem.ProblemException;
import hopwise.web.problem.ProblemType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(RunningService.Shared.class)
class StrictJsonTest {
  enum Side {
    LEFT,
    RIGHT
  }

  record Disc(Side side, int row) {}

  record Request(
      @Nullable Integer rows,
      @JsonAlias("colors") @Nullable List<String> colours,
      @Nullable List<Disc> discs) {}

  record Attempt(String route, @JsonUnwrapped Request position) {}

  private static JsonMapper mapper;

  @BeforeAll
  static void takeTheServicesMapper(RunningService service) {
    mapper = service.bean(JsonMapper.class);
  }

  @Test
  void aliasesNullsAndEnumsInAnyCaseAreRead() {
    String json =
        """
        {"rows": null, "colors": ["0"], "discs": [{"side": "left", "row": 2}]}\
        """;
    assertThat(mapper.readValue(json, Request.class))
        .isEqualTo(new Request(null, List.of("0"), List.of(new Disc(Side.LEFT, 2))));
  }

  @Test
  void anUnwrappedRecordsFieldsStandBesideItsOwners() {
    Attempt attempt = new Attempt("DL", new Request(3, List.of("0"), null));

    assertThat(mapper.readValue("{\"rows\":3,\"route\":\"DL\",\"colors\":[\"0\"]}", Attempt.class))
        .isEqualTo(attempt);
    assertThat(mapper.readTree(mapper.writeValueAsString(attempt)).propertyNames())
        .containsExactly("route", "rows", "colours", "discs");
    assertRefused("{\"rows\": 3}", Attempt.class, "/route", "the body lacks the field 'route'");
  }

  @Test
  void anUnwrappedRecordMayNotRepeatItsOwnersField() {
    record Clash(int row, @JsonUnwrapped Disc disc) {}

    assertThatIllegalStateException().isThrownBy(() -> RecordFields.of(Clash.class));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          {"rows": 7.5} | /rows | rows must be a whole number, not 7.5
          {"rows": true} | /rows | rows must be a whole number, not true
          {"rows": "7"} | /rows | rows must be a whole number, not the string '7'
          {"rows": ""} | /rows | rows must be a whole number, not the string ''
          {"rows": [7]} | /rows | rows must be a whole number, not an array
          {"rows": {}} | /rows | rows must be a whole number, not an object
          {"rows": 4294967303} | /rows | rows is 4294967303, which is out of range
          {"rwos": 7} | /rwos | the body has the unknown field 'rwos'; did you mean 'rows'?
          {"a/b": 7} | /a~1b | the body has the unknown field 'a/b'; use one of rows, colours, discs
          {"rows": 3, "rows": 3} | /rows | the body has the field 'rows' twice
          {"colours": [], "colors": []} | /colors | the body has the field 'colours' twice
          {"rows": 1, "colours": [], "discs": [], "rows": 1} | /rows | the body has the field 'rows' twice
          {"colours": "0"} | /colours | colours must be an array, not the string '0'
          {"colours": ["0", 11]} | /colours/1 | colours[1] must be a string, not 11
          {"colours": ["0", null]} | /colours/1 | colours[1] cannot be null
          {"discs": [null]} | /discs/0 | discs[0] cannot be null
          {"discs": [4]} | /discs/0 | discs[0] must be an object, not 4
          {"discs": [{"row": 1}]} | /discs/0/side | discs[0] lacks the field 'side'
          {"discs": [{"side": null, "row": 1}]} | /discs/0/side | discs[0] lacks the field 'side'
          {"discs": [{"side": 0}]} | /discs/0/side | discs[0].side must be one of LEFT, RIGHT, not 0
          {"discs": [{"side": "0"}]} | /discs/0/side | discs[0].side cannot be the string '0'; use one of LEFT, RIGHT
          {"discs": [{"side": ""}]} | /discs/0/side | discs[0].side cannot be the string ''; use one of LEFT, RIGHT
          {"discs": [{"side": "rihgt"}]} | /discs/0/side | discs[0].side cannot be the string 'rihgt'; did you mean 'RIGHT'?
          """)
  void aFaultIsNamedWithItsPointer(String json, String pointer, String detail) {
    assertRefused(json, Request.class, pointer, detail);
    assertRefused(json, Attempt.class, pointer, detail.replace("of rows", "of route, rows"));
  }

  private static void assertRefused(String json, Class<?> type, String pointer, String detail) {
    Throwable thrown = catchThrowable(() -> mapper.readValue(json, type));

    ProblemException refusal = (ProblemException) NestedExceptionUtils.getMostSpecificCause(thrown);
    assertThat(refusal.getBody())
        .isEqualTo(
            new ProblemException(ProblemType.MALFORMED_REQUEST, detail).at(pointer).getBody());
  }
}
