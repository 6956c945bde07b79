package hopwise.qbert.search.astar;

import com.carrotsearch.hppc.IntIntHashMap;
import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import hopwise.qbert.Puzzle;
import hopwise.qbert.Route;
import hopwise.qbert.search.astar.pattern.Partition;
import hopwise.qbert.search.astar.pattern.PatternGuide;
import hopwise.qbert.search.bounds.Obstacles;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Algorithm;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.LimitReached;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The work of one A* from nothing, with no first route and no other bound.
 *
 * @param route what it found, which need not be shortest if the guide overestimates
 * @param limit what stopped it before it had found a route or tried everything
 * @param layers the number of expansions with each f
 * @param steps the first expansions, in order
 */
public record Trace(
    @Nullable Route route,
    @Nullable Limit limit,
    SortedMap<Integer, Long> layers,
    List<Step> steps) {

  /**
   * The guide is {@code weight·h + offset} until the puzzle is finished; {@code steps} are listed.
   */
  public record Settings(Algorithm algorithm, int weight, int offset, int steps) {}

  /** One expansion: the step that queued it and by which hop, unless it is the first. */
  public record Step(@Nullable Integer parent, @Nullable Hop hop, Cube at, int g, int h) {}

  public long expanded() {
    return layers.values().stream().mapToLong(Long::longValue).sum();
  }

  /** The colours at a step. The order of landings makes no difference, so they go backwards. */
  public List<String> colours(Puzzle puzzle, int index) {
    char[][] rows =
        puzzle.colours().rows().stream().map(String::toCharArray).toArray(char[][]::new);
    for (Step step = steps.get(index); step.parent != null; step = steps.get(step.parent)) {
      char[] row = rows[step.at.row()];
      if (step.hop != Hop.WAIT) {
        row[step.at.col()] = (char) ('0' + puzzle.rule().next(row[step.at.col()] - '0'));
      }
    }
    return Arrays.stream(rows).map(String::new).toList();
  }

  /** Runs the search under that one's budget and memory, and tells it nothing. */
  public static Trace of(Puzzle puzzle, Settings settings, Search search) {
    Graph graph = new Graph(puzzle);
    SortedMap<Integer, Long> layers = new TreeMap<>();
    List<Step> steps = new ArrayList<>();
    if (Obstacles.unreachableColour(puzzle).isPresent()) {
      return new Trace(null, null, layers, steps);
    }
    try (Allowance allowance = search.allowance()) {
      Space space = new Space(puzzle, graph, allowance);
      Guide guide =
          settings.algorithm == Algorithm.ASTAR
              ? plainTables(space, search, allowance)
              : Guide.withoutTables(settings.algorithm, space, allowance);
      AStar astar = new AStar(space, weighted(guide, space, settings), allowance);
      Positions positions = astar.positions;
      boolean leftOutAny = false;
      IntIntHashMap stepOfNode = new IntIntHashMap();
      for (int node = astar.take(); node != Positions.NONE; node = astar.take()) {
        search.expand();
        layers.merge(astar.f(), 1L, Long::sum);
        if (steps.size() < settings.steps) {
          stepOfNode.put(node, steps.size());
          int g = positions.hops(node);
          Cube at = graph.cube(space.situations().place(positions.situation(node)));
          steps.add(
              g == 0
                  ? new Step(null, null, at, g, astar.f())
                  : new Step(
                      stepOfNode.get(positions.parent(node)),
                      positions.lastHop(node),
                      at,
                      g,
                      astar.f() - g));
        }
        if (astar.isFinished(node)) {
          return new Trace(positions.route(node), null, layers, steps);
        }
        leftOutAny |= astar.expand(node, 0, Graph.NEVER) < Graph.NEVER;
      }
      return new Trace(null, leftOutAny ? Limit.ENGINE : null, layers, steps);
    } catch (LimitReached reached) {
      return new Trace(null, reached.limit(), layers, steps);
    }
  }

  private static Guide plainTables(Space space, Search search, Allowance allowance) {
    PatternGuide tables =
        Partition.plain(space.graph(), Partition.LARGE_REGION, search).guide(search, allowance);
    return (bits, situation) -> {
      int place = space.situations().place(situation);
      return tables.estimate(bits, place, place);
    };
  }

  private static Guide weighted(Guide guide, Space space, Settings settings) {
    return (bits, situation) -> {
      int h = guide.estimate(bits, situation);
      return h >= Graph.NEVER || space.isFinished(bits, situation)
          ? h
          : settings.weight * h + settings.offset;
    };
  }
}
