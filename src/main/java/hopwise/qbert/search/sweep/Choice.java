package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;

/**
 * One way of making a {@link Step}. All counts include what the {@link Window} has fixed.
 *
 * @param up the hops on the edge to the upper neighbour
 * @param down and on the edge to the lower one
 * @param rides the discs ridden from the site
 * @param arrivals the rides that land on it
 * @param end 1 if the route ends on it, else 0
 * @param cost the hops that it adds
 * @param shape what it means for connectivity: a set of the flags in {@link Links}
 * @param successor the carry's and the lower digit's part of the next state's number
 * @param spareStride whether the site would do with a stride fewer on its upper edge
 */
record Choice(
    int up,
    int down,
    int rides,
    int arrivals,
    int end,
    int cost,
    int shape,
    int successor,
    boolean spareStride) {

  /** In how many shapes it can be made: a ride may be a later one, or the route's first. */
  int shapes() {
    return rides > 0 ? 2 : 1;
  }

  int shape(int which) {
    return shape | which * Links.FIRST_RIDE;
  }

  /** The same choice with other counts on its edges. */
  Choice withHops(int upHops, int downHops) {
    return new Choice(
        upHops,
        downHops,
        rides,
        arrivals,
        end,
        cost + upHops - up + downHops - down,
        shape,
        successor,
        spareStride);
  }

  void addTo(Tally tally, Step step, Graph graph) {
    Site site = step.site();
    addEdge(step.up().edge(), up, graph, tally);
    addEdge(step.down().edge(), down, graph, tally);
    // A cube's free rides all lead to one place, so any of them will do.
    for (int i = 0; i < rides && !site.isDisc(); i++) {
      tally.addRide(site.rideArcs.get(i));
    }
    if (end == 1) {
      tally.endAt(site.place);
    }
  }

  private static void addEdge(Site.Edge edge, int hops, Graph graph, Tally tally) {
    if (hops > 0 && graph.isRide(edge.arc())) {
      tally.addRide(edge.arc());
    } else if (hops > 0) {
      tally.addEdge(edge.arc(), edge.other().place, hops);
    }
  }
}
