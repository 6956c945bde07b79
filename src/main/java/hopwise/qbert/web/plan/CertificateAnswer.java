package hopwise.qbert.web.plan;

import hopwise.qbert.Cube;
import hopwise.qbert.Disc;
import hopwise.qbert.play.Certificate;
import hopwise.qbert.search.lagrangian.Evidence;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.web.position.CubeAnswer;
import hopwise.qbert.web.position.PositionAnswer;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "Certificate", description = "A route and a lower bound, with what a checker needs.")
record CertificateAnswer(
    @Schema(description = "The release of the service that wrote it.") String release,
    @Schema(description = "The position that it is about, as a plan request.")
        PositionAnswer position,
    @Schema(description = "The shortest route that was found, as notation, or null.")
        @Nullable String route,
    @Schema(description = "No route has fewer hops. Null if there is no route at all.")
        @Nullable Integer lowerBound,
    @Schema(description = "The side of the screen from which the counts are listed.")
        Disc.Side from,
    @Schema(description = "Laws that every route keeps, which share out the cost of each hop.")
        List<Part> parts) {

  @Schema(name = "CertificatePart", description = "One law, with its prices.")
  record Part(
      @Schema(description = "Which law: `ends`, `flow`, `band` or `cut`.") String kind,
      @Schema(description = "The cubes that it is about, a string a row, each marked `#`.")
          List<String> cubes,
      @Schema(description = "For `ends`, the places of the discs that it lets be ridden only once.")
          List<CubeAnswer> discs,
      @Schema(
              description =
                  "For each count that it reads, each value's price in 4,096ths of a hop.")
          List<int[]> prices) {

    static Part of(Evidence.Part part) {
      return part.kind().equals("ends")
          ? new Part(
              part.kind(),
              List.of(),
              part.places().stream().map(CubeAnswer::of).toList(),
              part.prices())
          : new Part(part.kind(), drawn(part.places()), List.of(), part.prices());
    }

    private static List<String> drawn(List<Cube> cubes) {
      char[][] rows = new char[cubes.stream().mapToInt(Cube::row).max().orElse(-1) + 1][];
      Arrays.setAll(rows, row -> ".".repeat(row + 1).toCharArray());
      cubes.forEach(cube -> rows[cube.row()][cube.col()] = '#');
      return Arrays.stream(rows).map(String::new).toList();
    }
  }

  static CertificateAnswer of(Certificate certificate, String release) {
    Evidence evidence = certificate.evidence();
    return new CertificateAnswer(
        release,
        PositionAnswer.of(certificate.puzzle()),
        certificate.route() == null ? null : certificate.route().notation(),
        evidence.bound() == Graph.NEVER ? null : evidence.bound(),
        evidence.from(),
        evidence.parts().stream().map(Part::of).toList());
  }
}
