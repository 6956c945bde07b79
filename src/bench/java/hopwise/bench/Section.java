package hopwise.bench;

/**
 * Rows that are measured and written together.
 *
 * @param name what {@code -Dbench} calls it
 * @param title its heading in the results
 */
record Section(String name, String title, Rows rows) {
  /** Measures, and adds each row to the report. It throws if any answer is wrong. */
  interface Rows {
    void measure(Report report) throws Exception;
  }
}
