/**
 * The hop-by-hop searches: {@code DIJKSTRA}, {@code ASTAR_COUNT}, {@code ASTAR}, and the way past
 * enemies.
 */
@NullMarked
package hopwise.qbert.search.astar;

import org.jspecify.annotations.NullMarked;
