package hopwise.qbert.web.plan;

import hopwise.qbert.Replay;
import hopwise.qbert.web.position.CubeAnswer;
import hopwise.qbert.web.position.DiscField;
import hopwise.qbert.web.position.PositionAnswer;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

@Schema(name = "RouteCheck", description = "A route, played up to its first illegal hop.")
record VerifyAnswer(
    @Schema(description = "Whether every hop lands on a cube or a disc, and escapes the enemies.")
        boolean legal,
    @Schema(description = "Whether the route is legal and finishes the puzzle.") boolean solved,
    @Schema(description = "The number of hops given.") int length,
    @Schema(description = "The colours after the last legal hop.") List<String> colours,
    @Schema(description = "Where Q*bert stands after the last legal hop.") CubeAnswer position,
    @Schema(description = "The discs still not ridden.") List<DiscField> discs,
    @Schema(description = "The index of the first illegal hop, if any.")
        @Nullable Integer failedHop,
    @Schema(description = "Why that hop is illegal.") @Nullable String reason,
    @Schema(description = "If one of `enemies` made that hop illegal, its index.")
        @Nullable Integer caughtBy,
    @Schema(description = "The whole position after the last legal hop, as a plan request.")
        PositionAnswer rest) {

  static VerifyAnswer of(VerifyRequest request) {
    Replay replay = request.replay();
    Replay.Fault fault = replay.fault();
    return new VerifyAnswer(
        replay.legal(),
        replay.solved(),
        request.route().route().length(),
        replay.rest().colours().rows(),
        CubeAnswer.of(replay.rest().start()),
        DiscField.of(replay.rest().discs()),
        replay.legal() ? null : replay.landings().size(),
        replay.failure(),
        fault == null ? null : fault.caughtBy(),
        PositionAnswer.of(replay.rest()));
  }
}
