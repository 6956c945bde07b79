package hopwise.qbert.search.model;

/**
 * Which open cubes are connected so far, as four bits for each slot of a frontier in a {@code
 * long}. The label is 0 for an untouched cube; cubes with any other label in common form a group.
 */
public final class Groups {
  /** The one label that keeps its meaning when groups are joined or renumbered. */
  public static final int ROOT = 1;

  /** The label of a new group, until the groups are renumbered. No older group has it. */
  public static final int FRESH = 15;

  /**
   * The most open cubes: each may be a group by itself, with a label between {@link #ROOT} and
   * {@link #FRESH}.
   */
  public static final int MOST = FRESH - ROOT - 1;

  private static final long LOW_BITS = 0x1111_1111_1111_1111L;

  private Groups() {}

  public static int label(long labels, int slot) {
    return (int) (labels >>> (4 * slot)) & 15;
  }

  /**
   * Gives an untouched cube a group of its own. There is only one {@link #FRESH} label, so renumber
   * before touching another.
   */
  public static long touch(long labels, int slot) {
    return label(labels, slot) == 0 ? join(labels, slot, FRESH) : labels;
  }

  /** Joins the cube in a slot, with all of its group, to the group with this label. */
  public static long join(long labels, int slot, int label) {
    int old = label(labels, slot);
    return old == 0 ? labels | (long) label << (4 * slot) : merge(labels, old, label);
  }

  /** Makes two groups one, under the lower of their labels. */
  public static long merge(long labels, int one, int other) {
    return labels ^ slotsWith(labels, Math.max(one, other)) * (one ^ other);
  }

  /** The labels in which each of the first {@code slots} slots is in the root's group. */
  public static long allRooted(int slots) {
    return ROOT * LOW_BITS & ((1L << (4 * slots)) - 1);
  }

  public static long clear(long labels, int slot) {
    return labels & ~(15L << (4 * slot));
  }

  public static boolean has(long labels, int label) {
    return slotsWith(labels, label) != 0;
  }

  /** Numbers the groups in order of appearance, so that equal groupings are equal numbers. */
  public static long renumber(long labels) {
    return renumber(labels, slotsWith(labels, ROOT));
  }

  /** The same, with the root's group treated like any other. */
  public static long renumberAll(long labels) {
    return renumber(labels, 0);
  }

  /** How many groups there are besides the root's, once they have been renumbered. */
  public static int count(long labels) {
    int count = 0;
    while (has(labels, ROOT + 1 + count)) {
      count++;
    }
    return count;
  }

  private static long renumber(long labels, long rooted) {
    long renamed = rooted;
    long left = labels ^ rooted;
    for (int next = ROOT + 1; left != 0; next++) {
      long group = slotsWith(left, label(left, Long.numberOfTrailingZeros(left) / 4));
      renamed |= group * next;
      left &= ~(group * 15);
    }
    return renamed;
  }

  /** The low bit of each slot with this label: all four bits must agree. */
  private static long slotsWith(long labels, int label) {
    long same = ~(labels ^ label * LOW_BITS);
    return same & same >>> 1 & same >>> 2 & same >>> 3 & LOW_BITS;
  }
}
