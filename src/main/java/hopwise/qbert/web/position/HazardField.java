package hopwise.qbert.web.position;

import hopwise.qbert.Hazard;
import hopwise.web.json.LazyList;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

@Schema(
    name = "Enemy",
    description =
        "An entry of `avoid`: that hop may not land on that cube. It is checked as Q*bert lands, before the enemies move.")
public record HazardField(
    @Schema(description = "The hop, counted from 0.", minimum = "0", maximum = "999") int hop,
    @Schema(description = "The cube.") CubeField cube) {

  public static List<HazardField> of(List<Hazard> hazards) {
    return new LazyList<>(hazards.size(), i -> of(hazards.get(i)));
  }

  private static HazardField of(Hazard hazard) {
    return new HazardField(hazard.hop(), CubeField.of(hazard.cube()));
  }

  /** The hazard, for a request that holds this value at {@code pointer}. */
  Hazard hazard(String pointer) {
    return new Hazard(hop, cube.cube(pointer + "/cube"));
  }
}
