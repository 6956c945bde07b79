/**
 * The routes for games, agents and teachers: next moves, reviews, counts, batches, traces and
 * random puzzles.
 */
@NullMarked
package hopwise.qbert.web.game;

import org.jspecify.annotations.NullMarked;
