package hopwise.qbert;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unchanging list of hops, held as a byte each so that it is no larger than its notation. */
final class HopList extends AbstractList<Hop> implements RandomAccess {
  private final byte[] ordinals;

  HopList(List<Hop> hops) {
    ordinals = new byte[hops.size()];
    int next = 0;
    for (Hop hop : hops) {
      ordinals[next++] = (byte) hop.ordinal();
    }
  }

  @Override
  public Hop get(int index) {
    return Hop.ALL.get(ordinals[index]);
  }

  @Override
  public int size() {
    return ordinals.length;
  }
}
