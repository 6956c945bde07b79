package hopwise.web.admission;

import static org.springframework.web.context.request.RequestAttributes.SCOPE_REQUEST;

import hopwise.capacity.HeapSize;
import hopwise.capacity.Shares;
import hopwise.web.admission.Admit.As;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.context.request.RequestContextHolder;

/**
 * The heap that one request holds, as its part of {@link Limits#bulkMemory}. One rule counts it on
 * every route:
 *
 * <ul>
 *   <li>Every request has a {@link #BASE}.
 *   <li>Text that is being parsed counts as the most that JSON of its length can become.
 *   <li>What has been made is measured by {@link HeapSize}: each item of a bulk body when it has
 *       been read, and the answer, with its request, before it is written.
 * </ul>
 *
 * <p>The count only rises until the request ends. A request whose client has no room for the rise
 * is answered 503. In between, a search takes its memory from the searches' pool.
 */
public final class Holding {
  static final String ATTRIBUTE = Holding.class.getName();
  static final String MEMORY = "memory (hopwise.limits.bulk-memory)";

  /** The server's buffers take 100 KB. The rest is for the objects of the parser and the writer. */
  static final long BASE = 192 << 10;

  /** A lookup that holds no more than this is not worth counting. */
  private static final long SMALL = 32 << 10;

  /** The densest JSON is a list of one-letter strings, whose 4 bytes an item become 54. */
  private static final int PER_DENSE_BYTE = 16;

  /**
   * The rate for text beyond {@link Limits#body}, which only a bulk body has. Its readers limit the
   * values in one item, so any further text is in long strings, which take up to 2 bytes a
   * character.
   */
  private static final int PER_LONG_BYTE = 2;

  /** The largest batch of boards holds about a third of what its text takes. */
  static final int BULK_TEXT_PER_BYTE = 3;

  /** An item's place in its list, which may have just grown. */
  private static final int PER_ITEM = 8;

  private final Shares memory;
  private final String client;
  private final As kind;
  private final Limits limits;

  /** What this request has taken of the memory. */
  private long counted;

  private long bytesRead;

  /** The measured size of the items that have been kept, and how much of the body they were. */
  private long itemsSize;

  private long bytesInItems;
  private @Nullable Object request;
  private boolean ended;

  Holding(Shares memory, String client, As kind, Limits limits) {
    this.memory = memory;
    this.client = client;
    this.kind = kind;
    this.limits = limits;
  }

  /** The holding of the request that this thread is reading or answering. */
  public static Holding current() {
    return (Holding)
        Objects.requireNonNull(
            RequestContextHolder.currentRequestAttributes().getAttribute(ATTRIBUTE, SCOPE_REQUEST));
  }

  /**
   * Called when one item of a bulk body has been read. From then on the item's measured size
   * counts, in place of the text that it was read from.
   */
  public synchronized void keep(Object... item) {
    itemsSize += PER_ITEM + HeapSize.of(item);
    bytesInItems = bytesRead;
    require(itemsSize);
  }

  /**
   * Counts an answer that is about to be written, which a slow reader can make the service keep.
   */
  public synchronized void answer(@Nullable Object answer) {
    // Text is encoded whole, so it is held twice.
    long encoded = answer instanceof String text ? text.length() : 0;
    require(HeapSize.of(request, answer) + encoded);
  }

  synchronized void parsed(Object body) {
    request = body;
  }

  boolean isSmallLookup(long length) {
    return isSmall(parsing(length));
  }

  /**
   * Counts a body by its declared length, so that most refusals come before it is sent. For a bulk
   * body that is only a first count, which rises as its items are measured. A body that is declared
   * too large counts as empty, since its route will refuse it unread.
   */
  synchronized boolean admit(long declared) {
    long length = declared > limits.body(kind) ? 0 : Math.max(declared, 0);
    return raiseTo(kind == As.BULK ? length / BULK_TEXT_PER_BYTE : parsing(length));
  }

  /** Answers 413 if the declared length is over the route's limit. */
  void checkDeclared(long length) {
    limits.checkBody(length, kind);
  }

  /** Counts the body as far as it has been read. A chunked or packed one declares no length. */
  synchronized void read(long bytes) {
    limits.checkBody(bytes, kind);
    bytesRead = Math.max(bytesRead, bytes);
    require(itemsSize + parsing(bytesRead - bytesInItems));
  }

  synchronized void letGo() {
    if (counted > 0) {
      memory.giveBack(client, counted);
    }
    counted = 0;
    ended = true;
  }

  private long parsing(long bytes) {
    long dense = Math.min(bytes, limits.body().toBytes());
    return PER_DENSE_BYTE * dense + PER_LONG_BYTE * (bytes - dense);
  }

  private boolean isSmall(long bytes) {
    return kind == As.LOOKUP && bytes <= SMALL;
  }

  private void require(long bytes) {
    if (!raiseTo(bytes)) {
      throw Admission.busy(MEMORY);
    }
  }

  private boolean raiseTo(long bytes) {
    long wanted = BASE + bytes;
    if (wanted <= counted || isSmall(bytes) || ended) {
      return true;
    } else if (memory.takeMore(client, counted, wanted - counted)) {
      counted = wanted;
      return true;
    }
    return false;
  }
}
