package hopwise.qbert;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;

/** An unchanging list of hops, held as a byte each so that it is no larger than its notation. */
final class HopList extends AbstractList<Hop> implements RandomAccess {
  private final byte[] indexes;

  HopList(List<Hop> hops) {
    indexes = new byte[hops.size()];
    int next = 0;
    for (Hop hop : hops) {
      indexes[next++] = (byte) Hop.ALL.indexOf(hop);
    }
  }

  @Override
  public Hop get(int index) {
    return Hop.ALL.get(indexes[index]);
  }

  @Override
  public int size() {
    return indexes.length;
  }
}
