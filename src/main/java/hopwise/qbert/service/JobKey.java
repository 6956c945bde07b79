package hopwise.qbert.service;

import org.jspecify.annotations.Nullable;

/**
 * What keeps a repeated request from making a second job.
 *
 * @param value null if nothing does
 * @param knownToCaller true for the caller's own key. It is false for a key that a gateway added,
 *     since the caller cannot find a job by that
 */
public record JobKey(@Nullable String value, boolean knownToCaller) {
  public static final JobKey NONE = new JobKey(null, false);
}
