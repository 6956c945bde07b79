package hopwise.qbert.search.lagrangian;

import hopwise.qbert.search.lagrangian.Variable.Kind;
import hopwise.qbert.search.model.Groups;

/**
 * The rules of the whole pyramid, as a {@link CountBeam} applies them: each cube gets an allowed
 * degree, and the hops hang together. {@link #decide} takes a {@link Node} and the value of the
 * next variable. It updates the digits and groups of the node's open cubes, or says that no route
 * begins so.
 *
 * <p>Leave out the rides, and the hops of a route form one connected <em>piece</em> or two. The
 * walk before the first ride has the start. All later walks begin on the arrival cube, so they are
 * connected, and they have the end. If those two pieces do not touch, the route is <em>split</em>.
 *
 * <p>A piece is finished when its group loses its last open cube. That is allowed in two cases, and
 * every route fits them:
 *
 * <ul>
 *   <li>It is the first of a split's pieces to finish. So it has the start but neither the arrivals
 *       nor the end, or it has both of those but not the start.
 *   <li>It is the last piece of all: no other group is open, and no cube that must be touched is
 *       still to come.
 * </ul>
 *
 * <p>To tell which piece has what, the start's group is the root, and two spare slots hold the
 * labels of the arrivals' group and the end's group. Once a split has been made or ruled out, those
 * marks are dropped, so that more nodes are equal.
 */
final class OpenCubes {
  /** A flag among the digits: all that is open or still to come must be one piece. */
  private static final long ONE_PIECE = 1L << 60;

  /** A flag among the digits: the last piece is finished, so every later value must be 0. */
  private static final long DONE = 1L << 61;

  /** The first spare slot. Slots 0 to 13 are for open cubes, which is enough for 24 rows. */
  private static final int ARRIVALS = 14;

  /** The second spare slot. */
  private static final int END = 15;

  /** The labels of the open cubes, without the spare slots. */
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

  /** Prepares the first node. Without discs, no route is split. */
  void begin(long[] node) {
    node[Node.DIGITS] |= counts.graph().discCount() == 0 ? ONE_PIECE : 0;
  }

  /**
   * The bits of the digits that the variables from {@code first} up to {@code limit} leave as they
   * are.
   */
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

  /**
   * Forgets what no longer matters, so that nodes with the same future have the same key. It is
   * called after each cube. If the start's group has reached the arrivals or the end, the route is
   * not split.
   */
  static void normalise(long[] node) {
    long labels = node[Node.LABELS];
    if (Groups.has(labels & ~CUBES, Groups.ROOT)) {
      node[Node.DIGITS] |= ONE_PIECE;
    }
    boolean onePiece = (node[Node.DIGITS] & ONE_PIECE) != 0;
    node[Node.LABELS] = onePiece ? Groups.renumberAll(labels & CUBES) : Groups.renumber(labels);
  }

  /**
   * Takes a cube out of the frontier. Returns false if that finishes a piece in neither of the two
   * allowed cases.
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
