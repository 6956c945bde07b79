package hopwise.qbert.search.astar.pattern;

import hopwise.qbert.search.astar.pattern.Series.Size;
import hopwise.qbert.search.enemies.MoveGraph;
import hopwise.qbert.search.enemies.Outlook;
import hopwise.qbert.search.enemies.Situations;
import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.run.Engine;
import hopwise.qbert.search.run.Limit;
import hopwise.qbert.search.run.Search;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The engine that fills pattern tables. It starts with small ones, and in each turn takes the
 * largest that the turn's work can fill, so the tables never cost much more than the search has.
 *
 * <p>An estimate is the highest of three. The tables of bands and of strips know nothing of
 * enemies, so they are usually in the cache. The third kind knows the situations, which makes its
 * tables far larger, and so has smaller regions.
 */
public final class PatternGuides implements Engine {
  /** Filling this many states takes about as long as one expansion. */
  private static final int STATES_PER_UNIT = 8;

  /**
   * The arcade's tables without enemies have up to this many states, and take a tenth of a second.
   * They are soon in the cache, so they are taken as soon as the smallest have failed.
   */
  private static final int USUAL_STATES = 1_300_000;

  /** With two colours, 15 cubes have fewer colourings than 10 have with three. */
  private static final int TWO_COLOUR_REGION = 15;

  /** Each disc that a table counts doubles its size. */
  private static final int COUNTED_DISCS = 2;

  /** On more rows a strip is hardly wider than one cube, and sees nothing. */
  private static final int MOST_ROWS_FOR_STRIPS = 8;

  private final Situations situations;
  private final Outlook outlook;
  private final MoveGraph places;
  private final Series bands;
  private final Series strips;
  private final Series amongEnemies;
  private int generation;
  private int turns;

  /** It fills tables that know the enemies once the outlook has listed their situations. */
  public PatternGuides(Situations situations, Outlook outlook, Search search) {
    this.situations = situations;
    this.outlook = outlook;
    Graph graph = situations.graph();
    places = MoveGraph.ofPlaces(graph);
    int cubes = Partition.radix(graph) == 2 ? TWO_COLOUR_REGION : Partition.LARGE_REGION;
    List<Size> large =
        IntStream.rangeClosed(0, Math.min(COUNTED_DISCS, graph.discCount()))
            .mapToObj(discs -> new Size(cubes, discs))
            .toList();
    List<Size> smallFirst =
        Stream.concat(Stream.of(new Size(Partition.SMALL_REGION, 0)), large.stream()).toList();
    bands = new Series(Regions.BANDS, smallFirst, search);
    strips =
        new Series(
            Regions.STRIPS, graph.rows() <= MOST_ROWS_FOR_STRIPS ? large : List.of(), search);
    int discs = situations.countsDiscs() ? 0 : COUNTED_DISCS;
    amongEnemies =
        new Series(
            Regions.BANDS,
            IntStream.of(3, Partition.SMALL_REGION, Partition.LARGE_REGION)
                .mapToObj(size -> new Size(size, discs))
                .toList(),
            search);
  }

  /**
   * The landings that a position needs at least, or {@link Graph#NEVER}. Once that is known to be
   * more than {@code enough}, the remaining tables are not read.
   */
  public int estimate(long[] bits, int situation, int enough) {
    if (generation == 0) {
      bands.growOneSize(places);
      generation++;
    }
    int place = situations.place(situation);
    int estimate = bands.estimate(bits, place, place);
    if (estimate <= enough) {
      estimate = Math.max(estimate, strips.estimate(bits, place, place));
    }
    if (estimate <= enough) {
      estimate = Math.max(estimate, amongEnemies.estimate(bits, place, situation));
    }
    return estimate;
  }

  /** The sum of what all three kinds of table say. It is no bound, as it counts landings thrice. */
  public int landings(long[] bits, int situation) {
    int place = situations.place(situation);
    return bands.landings(bits, place)
        + strips.landings(bits, place)
        + amongEnemies.landings(bits, situation);
  }

  /** A number that rises whenever the estimates may have. */
  public int generation() {
    return generation;
  }

  /**
   * It lets its first turn go, in which the smallest tables settle most endgames. The strips wait
   * one turn more, since only hard levels repay them.
   */
  @Override
  public void advance(long work) {
    long states = STATES_PER_UNIT * work;
    if (++turns > 1) {
      grow(bands, places, Math.max(states, USUAL_STATES));
      outlook.moves().ifPresent(moves -> grow(amongEnemies, moves, states));
    }
    if (turns > 2) {
      grow(strips, places, Math.max(states, USUAL_STATES));
    }
  }

  /** Tables only serve the other engines. */
  @Override
  public Limit spent() {
    return Limit.ENGINE;
  }

  @Override
  public void close() {
    bands.close();
    strips.close();
    amongEnemies.close();
  }

  private void grow(Series series, MoveGraph moves, long mostStates) {
    if (series.grow(moves, mostStates)) {
      generation++;
    }
  }
}
