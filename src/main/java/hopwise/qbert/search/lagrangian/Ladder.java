package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Band.Shape;
import hopwise.qbert.search.run.Allowance;
import hopwise.qbert.search.run.Crew;
import hopwise.qbert.search.run.Search;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Builds the diagrams of ever taller bands, for as long as they fit in memory. Taller bands give a
 * higher bound, and so do bands that overlap, because an island that crosses the border of one band
 * may lie inside the next. Each row more multiplies a band's size by 3 to 8, depending on the
 * demands.
 */
final class Ladder implements AutoCloseable {
  /** The <em>rungs</em> of the ladder, from the cheapest to the dearest. */
  static final List<Shape> SHAPES =
      List.of(
          new Shape(2, 2),
          new Shape(4, 2),
          new Shape(6, 4),
          new Shape(5, 2),
          new Shape(6, 2),
          new Shape(8, 4),
          new Shape(8, 2));

  /**
   * Two bytes for the arc, and about three for its part of two {@link Estimate}s: the current one
   * and the next.
   */
  private static final int BYTES_PER_ARC = 5;

  /**
   * Bands are built only if this much would fit. They then take about two thirds of what a search
   * can hold, and leave the rest for {@link Core}s and beams.
   */
  private static final int ROOM_PER_ARC = 7;

  /**
   * By how much one more row multiplies the size of a band, until a climb has shown it for this
   * puzzle.
   */
  private static final double GUESSED_GROWTH = 4;

  private final Counts counts;
  private final Search search;
  private final Crew crew;
  private final List<Shape> shapes;
  private Allowance allowance;
  private final List<Diagram> diagrams = new ArrayList<>();
  private Shape shape = new Shape(0, 1);
  private double growth = GUESSED_GROWTH;
  private int rung;

  /** It takes these shapes in order, and skips any that is too large or cannot inherit prices. */
  Ladder(Counts counts, List<Shape> shapes, Search search, Crew crew) {
    this.counts = counts;
    this.shapes = shapes;
    this.search = search;
    this.crew = crew;
    allowance = search.allowance();
  }

  /** The shape of the bands built last. */
  Shape shape() {
    return shape;
  }

  /** The diagrams of the bands built last, and then that of the {@link Ends}. */
  List<Diagram> diagrams() {
    return List.copyOf(diagrams);
  }

  /** The arcs of all the diagrams. */
  long size() {
    return diagrams.stream().mapToLong(Diagram::size).sum();
  }

  /** The shape to build next, if there is one. */
  Optional<Shape> next() {
    boolean oneBandHasAll = diagrams.size() == 2;
    return shapes.subList(rung, shapes.size()).stream()
        .filter(it -> !oneBandHasAll && (diagrams.isEmpty() || it.holds(shape)))
        .filter(it -> allowance.couldHold(ROOM_PER_ARC * expectedSize(it), 0))
        .findFirst();
  }

  /**
   * The arcs that bands of this shape will have, if their size grows with each row as it did at the
   * last climb.
   */
  long expectedSize(Shape taller) {
    double perBand = size() * StrictMath.pow(growth, taller.rows() - shape.rows());
    return (long) (perBand * shape.spacing() / taller.spacing());
  }

  /** Builds the {@link #next} bands. If they outgrow the memory, this ladder goes no higher. */
  void climb() {
    Shape taller = next().orElseThrow();
    rung = shapes.size();
    List<Diagram.Rules> rules = new ArrayList<>(taller.cover(counts));
    if (diagrams.isEmpty()) {
      rules.add(new Ends(counts));
    }
    Diagram[] built = new Diagram[rules.size()];
    try (Allowance scaffolding = search.allowance()) {
      crew.forEach(
          built.length,
          search.meter(scaffolding),
          (index, meter) -> built[index] = new Diagram(counts, rules.get(index), meter));
    }
    List<Diagram> all = new ArrayList<>(Arrays.asList(built));
    all.removeIf(it -> it.variables().length == 0);
    long before = size();
    if (before > 0) {
      all.add(diagrams.get(diagrams.size() - 1));
    }
    long size = all.stream().mapToLong(Diagram::size).sum();
    payFor(size);
    if (before > 0 && taller.rows() > shape.rows()) {
      double perBand = (double) size * taller.spacing() / (before * shape.spacing());
      growth = StrictMath.pow(perBand, 1.0 / (taller.rows() - shape.rows()));
    }
    diagrams.clear();
    diagrams.addAll(all);
    shape = taller;
    rung = shapes.indexOf(taller) + 1;
  }

  @Override
  public void close() {
    diagrams.clear();
    allowance.close();
  }

  /** Pays for new diagrams, and only then gives back what the old ones held. */
  private void payFor(long arcs) {
    Allowance unwanted = search.allowance();
    try {
      search.meter(unwanted).charge(BYTES_PER_ARC * arcs);
      Allowance old = allowance;
      allowance = unwanted;
      unwanted = old;
    } finally {
      unwanted.close();
    }
  }
}
