/** Who gets what: one rule for sharing, and the two executors that follow it. */
@NullMarked
package hopwise.capacity;

import org.jspecify.annotations.NullMarked;
