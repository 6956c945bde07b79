package hopwise.web.json;

import java.util.AbstractList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A request's list without the items that count as left out. It remembers where each of the others
 * stood, so that an error or an answer can give the index that the client knows.
 */
public final class SentList<T> extends AbstractList<T> {
  private final List<T> sent;
  private final int[] indexes;

  /** Hides each item of {@code sent} that is {@code leftOut}. */
  SentList(List<T> sent, Object leftOut) {
    this.sent = sent;
    indexes = IntStream.range(0, sent.size()).filter(i -> !leftOut.equals(sent.get(i))).toArray();
  }

  /** The index with which an item of any of a request's lists was sent. */
  public static int indexAsSent(List<?> items, int index) {
    return items instanceof SentList<?> list ? list.indexes[index] : index;
  }

  @Override
  public T get(int index) {
    return sent.get(indexes[index]);
  }

  @Override
  public int size() {
    return indexes.length;
  }
}
