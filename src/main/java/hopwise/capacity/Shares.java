package hopwise.capacity;

import java.util.HashMap;
import java.util.Map;

/**
 * Something scarce that clients share, by the service's one rule: anyone may take what is free up
 * to three quarters, and the last quarter is kept for clients that stay within an equal share of
 * it.
 */
public final class Shares {
  private final long capacity;
  private final Map<String, Long> held = new HashMap<>();
  private long used;

  public Shares(long capacity) {
    this.capacity = capacity;
  }

  /**
   * The rule, for amounts that are counted elsewhere.
   *
   * @param after what all clients would hold if this one got what it asks for
   * @param own what this client would hold then
   * @param clients how many hold some, this one included
   */
  public static boolean allows(long capacity, long after, long own, long clients) {
    long equalShare = (capacity - 1) / (4 * clients) + 1;
    return after <= capacity * 3 / 4 || (after <= capacity && own <= equalShare);
  }

  /** Takes the amount if the rule allows it. When nothing is held, any amount is granted. */
  public boolean take(String client, long amount) {
    return takeMore(client, 0, amount);
  }

  /**
   * The same, for a holder that already has {@code has}. If nobody else holds any, it is granted
   * any amount.
   */
  public synchronized boolean takeMore(String client, long has, long amount) {
    long own = held.getOrDefault(client, 0L);
    if (used > has
        && !allows(capacity, used + amount, own + amount, held.size() + (own == 0 ? 1 : 0))) {
      return false;
    }
    add(client, amount);
    return true;
  }

  public synchronized void giveBack(String client, long amount) {
    add(client, -amount);
  }

  public synchronized long used() {
    return used;
  }

  private void add(String client, long amount) {
    used += amount;
    held.merge(client, amount, Long::sum);
    held.remove(client, 0L);
  }
}
