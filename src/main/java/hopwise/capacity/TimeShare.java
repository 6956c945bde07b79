package hopwise.capacity;

/** How work that may last long takes turns with other work. Only that work's own thread counts. */
public interface TimeShare {
  /** For work that shares the cores with nothing. */
  TimeShare ALWAYS =
      new TimeShare() {
        @Override
        public boolean await() {
          return true;
        }

        @Override
        public void pass() {}
      };

  /**
   * Returns when the work may go on, which is usually at once. It should be called about once a
   * millisecond.
   *
   * @return false if the work must end now, because its thread is needed for other work
   */
  boolean await();

  /** Leaves the core to others until the next {@link #await}, for work that is about to sleep. */
  void pass();
}
