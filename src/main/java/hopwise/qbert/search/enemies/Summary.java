package hopwise.qbert.search.enemies;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Packing;
import java.util.List;

/**
 * The little that a {@link TurnTable} knows of the colours: the landings that a few
 * <em>watched</em> cubes still need, and some weighted sums of what all the cubes need, modulo the
 * rule's period. Each of those is a digit of two bits in a <em>code</em>, which is 0 when the
 * puzzle is finished.
 *
 * <p>A landing lowers its cube's need by one, modulo the period. So the code after a landing
 * follows from the code before it, and the other colours need not be known.
 */
final class Summary {
  /** The code after a landing that spoils a watched cube for good. */
  static final long SPOILT = -1;

  private final Graph graph;
  private final int[] watched;
  private final byte[][] weights;
  private final int period;

  /** By sum, and then by weight from 1: the digits of a {@link Packing} that have that weight. */
  private final long[][][] masks;

  /** Every cube with a weight must have this period. At most 20 cubes and sums fit in a code. */
  Summary(Graph graph, Packing packing, int[] watched, List<byte[]> weights, int period) {
    this.graph = graph;
    this.watched = watched;
    this.weights = weights.toArray(byte[][]::new);
    this.period = period;
    masks = new long[weights.size()][2][packing.words()];
    for (int sum = 0; sum < masks.length; sum++) {
      for (int place = 0; place < graph.places(); place++) {
        if (this.weights[sum][place] != 0) {
          Packing.add(masks[sum][this.weights[sum][place] - 1], place, 3);
        }
      }
    }
  }

  /** The code of a {@link Packing}'s bits. */
  long code(long[] bits) {
    long code = 0;
    for (int i = 0; i < watched.length; i++) {
      code |= (long) Packing.get(bits, watched[i]) << (2 * i);
    }
    for (int sum = 0; sum < masks.length; sum++) {
      long total = Packing.sum(bits, masks[sum][0]) + 2L * Packing.sum(bits, masks[sum][1]);
      code |= (total % period) << (2 * (watched.length + sum));
    }
    return code;
  }

  /** The code after a landing on this place, or {@link #SPOILT}. */
  long after(long code, int place) {
    long next = code;
    for (int i = 0; i < watched.length; i++) {
      if (watched[i] == place) {
        int need = digit(code, i);
        int left = need > 0 ? need - 1 : graph.demand(place).period() - 1;
        if (left < 0) {
          return SPOILT;
        }
        next += (long) (left - need) << (2 * i);
      }
    }
    for (int sum = 0; sum < weights.length; sum++) {
      int before = digit(code, watched.length + sum);
      int left = (before + period - weights[sum][place]) % period;
      next += (long) (left - before) << (2 * (watched.length + sum));
    }
    return next;
  }

  private static int digit(long code, int index) {
    return (int) (code >>> (2 * index)) & 3;
  }
}
