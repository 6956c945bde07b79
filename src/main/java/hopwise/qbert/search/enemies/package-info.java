/**
 * What the enemies tell before any colour is searched.
 *
 * <p>Read {@code Situations} first: it is the graph that everything here asks about. {@code
 * Survival} finds how long Q*bert can live in it. Once all of it is listed as a {@code MoveGraph},
 * {@code Pens} and a {@code TurnTable} with its {@code Invariants} give lower bounds and find dead
 * ends. {@code Outlook} is the engine that builds those, and {@code Cause} puts a dead end in
 * words.
 */
@NullMarked
package hopwise.qbert.search.enemies;

import org.jspecify.annotations.NullMarked;
