package hopwise.qbert.search.sweep;

import hopwise.qbert.search.model.Graph;
import hopwise.qbert.search.model.Tally;

/**
 * One way for a site to retire in its {@link Stage}. All counts include what the {@link Window} has
 * fixed.
 *
 * @param up the hops on the edge to the upper neighbour
 * @param down the hops on the edge to the lower neighbour
 * @param rides the discs that are ridden from the site
 * @param arrivals the rides that land on the site
 * @param end 1 if the route ends on the site, and otherwise 0
 * @param cost the hops that the choice adds to the route
 * @param contacts what the site touches, as a set of {@link Contacts}
 * @param successor what the new carry and the lower neighbour's digit add to the next state's
 *     number
 * @param spareStride whether the site's degree would still be allowed with one stride fewer on the
 *     upper edge
 */
record Choice(
    int up,
    int down,
    int rides,
    int arrivals,
    int end,
    int cost,
    int contacts,
    int successor,
    boolean spareStride) {

  /**
   * A choice with a ride has two variants: in variant 1 that is the first ride of the route, and in
   * variant 0 it is a later one.
   */
  int variants() {
    return rides > 0 ? 2 : 1;
  }

  int contacts(int variant) {
    return contacts | variant * Contacts.FIRST_RIDE;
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
        contacts,
        successor,
        spareStride);
  }

  /** Adds the hops, the rides and the end of this choice to a tally. */
  void addTo(Tally tally, Stage stage, Graph graph) {
    Site site = stage.site();
    addEdge(stage.up().edge(), up, graph, tally);
    addEdge(stage.down().edge(), down, graph, tally);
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
