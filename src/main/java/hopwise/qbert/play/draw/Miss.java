package hopwise.qbert.play.draw;

/** Why a candidate was turned away, in the order in which the {@link Dealer} tests the wishes. */
public enum Miss {
  HOLES_NOT_MIRRORED("symmetric", "the holes could not be mirrored", 0),
  NO_PLACE_FOR_DISCS("discs", "the holes left too few places for them", 0),
  WALK_CAUGHT("enemies", "they left Q*bert no way to go", 0),
  MIRRORED_WITHOUT_ROUTE("symmetric", "the mirrored colours had no route", 0),
  TOO_LONG_FOR_ENEMIES(
      "enemies", "the board was too long for them, unless minLength asks for it", -1),
  NO_FITTING_DETOUR("enemies", "they did not make par 1 to 6 hops longer", 0),
  TOO_SHORT("minLength", "par was too short", 1),
  TOO_LONG("maxLength", "par was too long", -1),
  DISCS_NOT_NEEDED("essential", "par needed no disc", 0),
  NOT_UNIQUE("unique", "there was more than one shortest route", -1),
  TOO_EASY("minDifficulty", "the puzzle was too easy", 1),
  TOO_HARD("maxDifficulty", "the puzzle was too hard", -1),
  /** It is tested early, but comes last here because such a candidate has met every other wish. */
  ALREADY_DEALT("count", "the puzzle had been dealt already", 0);

  private final String wish;
  private final String cause;
  private final int moreHops;

  Miss(String wish, String cause, int moreHops) {
    this.wish = wish;
    this.cause = cause;
    this.moreHops = moreHops;
  }

  /** The parameter of the request that the candidate did not meet. */
  public String wish() {
    return wish;
  }

  public String cause() {
    return cause;
  }

  /** By how much the next candidate's walk should be longer. */
  int moreHops() {
    return moreHops;
  }
}
