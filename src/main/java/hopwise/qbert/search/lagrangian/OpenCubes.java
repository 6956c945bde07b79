package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Groups;

/**
 * The degrees and connections of the open cubes of the whole pyramid, of which there are at most
 * 14.
 *
 * <p>The hops of a route, without its rides, form one piece or two. If two, one has the start and
 * leads to the first ride, and the other has the arrivals and the end. So until that split is made
 * or ruled out, the start's group is the root, and two spare slots follow the arrivals and the end.
 */
final class OpenCubes {
  /** Set once all that is open or still to come must be one piece. */
  private static final long ONE_PIECE = 1L << 60;

  /** Set once the last piece is closed. */
  private static final long DONE = 1L << 61;

  private static final int ARRIVALS = 14;
  private static final int END = 15;
  private static final long CUBES = (1L << (4 * ARRIVALS)) - 1;

  private final Counts counts;
  private final Slot[][] slots;

  /** The last variable to open a cube that the route must touch. */
  private int lastNeeded;

  OpenCubes(Counts counts) {
    this.counts = counts;
    slots = Slot.assign(counts, place -> true);
    for (int variable = 0; variable < slots.length; variable++) {
      for (Slot slot : slots[variable]) {
        if (slot.index() >= ARRIVALS) {
          throw new IllegalArgumentException("the frontier has more cubes than a node has slots");
        }
        lastNeeded = slot.opens() && slot.degrees().least() > 0 ? variable : lastNeeded;
      }
    }
  }

  void begin(long[] node) {
    node[Node.DIGITS] |= counts.graph().discCount() == 0 ? ONE_PIECE : 0;
  }

  /** The bits of the digits that these variables leave as they are. */
  long unchanged(int first, int limit) {
    long bits = (1L << Node.ENDS_SHIFT) - 1;
    for (int variable = first; variable < limit; variable++) {
      for (Slot slot : slots[variable]) {
        bits &= ~slot.mask();
      }
    }
    return bits;
  }

  /** Gives a variable its value, or returns false if no route has it. */
  boolean decide(long[] node, int variable, int value) {
    Slot[] cubes = slots[variable];
    long digits = Slot.add(cubes, node[Node.DIGITS], value);
    if (digits == Diagram.DEAD || (value > 0 && (digits & DONE) != 0)) {
      return false;
    }
    Kind kind = counts.get(variable).kind();
    node[Node.DIGITS] = kind == Kind.ARRIVALS && value == 0 ? digits | ONE_PIECE : digits;
    if (value > 0) {
      long labels = Groups.touch(node[Node.LABELS], cubes[0].index());
      int label = Groups.label(labels, cubes[0].index());
      node[Node.LABELS] =
          switch (kind) {
            case EDGE -> Groups.join(labels, cubes[1].index(), label);
            case ARRIVALS -> Groups.join(labels, ARRIVALS, label);
            case END -> Groups.join(labels, END, label);
            case RIDE -> labels;
          };
    }
    for (Slot cube : cubes) {
      if (cube.closes() && !close(node, cube, variable)) {
        return false;
      }
    }
    return true;
  }

  /** Forgets what no longer matters, after each cube, so that like nodes have equal keys. */
  static void normalise(long[] node) {
    long labels = node[Node.LABELS];
    if (Groups.has(labels & ~CUBES, Groups.ROOT)) {
      node[Node.DIGITS] |= ONE_PIECE;
    }
    boolean onePiece = (node[Node.DIGITS] & ONE_PIECE) != 0;
    node[Node.LABELS] = onePiece ? Groups.renumberAll(labels & CUBES) : Groups.renumber(labels);
  }

  /**
   * Takes a cube out of the frontier. If it was its group's last, a piece is finished. That is
   * allowed for one of the two pieces of a split, which has either the start or both the arrivals
   * and the end, and for the last piece of all.
   */
  private boolean close(long[] node, Slot cube, int variable) {
    long labels = node[Node.LABELS];
    labels = cube.start() ? Groups.join(labels, cube.index(), Groups.ROOT) : labels;
    int label = Groups.label(labels, cube.index());
    labels = Groups.clear(labels, cube.index());
    node[Node.LABELS] = labels;
    if (label == 0 || Groups.has(labels & CUBES, label)) {
      return true;
    }
    boolean start = label == Groups.ROOT;
    boolean arrivals = Groups.label(labels, ARRIVALS) == label;
    boolean end = Groups.label(labels, END) == label;
    boolean splits = (node[Node.DIGITS] & ONE_PIECE) == 0 && arrivals == end && start != end;
    node[Node.DIGITS] |= splits ? ONE_PIECE : ONE_PIECE | DONE;
    return splits || ((labels & CUBES) == 0 && variable >= lastNeeded);
  }
}
