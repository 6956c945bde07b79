package hopwise.qbert.play;

import hopwise.qbert.Cube;
import hopwise.qbert.Hop;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Set;

/** Breadth-first search over cubes, without discs. */
public final class Distances {
  private Distances() {}

  /** For each of the cubes that can be reached, the hops from the nearest source. */
  public static Map<Cube, Integer> from(Collection<Cube> sources, Set<Cube> cubes) {
    Map<Cube, Integer> hops = new HashMap<>();
    sources.forEach(source -> hops.put(source, 0));
    Queue<Cube> queue = new ArrayDeque<>(sources);
    while (!queue.isEmpty()) {
      Cube cube = queue.remove();
      for (Hop hop : Hop.DIAGONALS) {
        Cube next = hop.from(cube);
        if (cubes.contains(next)
            && hops.putIfAbsent(next, hops.getOrDefault(cube, 0) + 1) == null) {
          queue.add(next);
        }
      }
    }
    return hops;
  }
}
