/**
 * Plays a round among enemies that choose at random, one move at a time. Read {@code Pilot} first.
 */
@NullMarked
package hopwise.qbert.play.pilot;

import org.jspecify.annotations.NullMarked;
