package hopwise.qbert;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Hops in the order they are made. Whether they are legal is for a {@link Replay} to say. */
public record Route(List<Hop> hops) {
  public Route {
    hops = hops instanceof HopList ? hops : new HopList(hops);
  }

  public static Route of(Hop... hops) {
    return new Route(List.of(hops));
  }

  public int length() {
    return hops.size();
  }

  public boolean beginsWith(Hop hop) {
    return !hops.isEmpty() && hops.get(0) == hop;
  }

  /** The route that makes this hop first, and then all of these. */
  public Route withFirst(Hop hop) {
    return new Route(Stream.concat(Stream.of(hop), hops.stream()).toList());
  }

  /** These hops, and then those of another route. */
  public Route then(Route rest) {
    return new Route(Stream.concat(hops.stream(), rest.hops.stream()).toList());
  }

  /** What is left of the route after its first hop. */
  public Route withoutFirst() {
    return new Route(hops.subList(1, hops.size()));
  }

  /** The hops as text, such as {@code DL DR UR}. */
  public String notation() {
    return hops.stream().map(Hop::notation).collect(Collectors.joining(" "));
  }
}
