// @ts-check

/** A failure put in words for the person at the page. */
export class Problem extends Error {
  /**
   * @param {string} title
   * @param {string} detail
   * @param {number | null} retrySeconds when to try again, or null if that would not help
   * @param {boolean} repeatable whether the call itself may be the cause, unlike in an outage
   */
  constructor(title, detail, retrySeconds = null, repeatable = false) {
    super(detail);
    this.title = title;
    this.retrySeconds = retrySeconds;
    this.repeatable = repeatable;
  }

  /** @param {unknown} error anything but a problem is a bug in the page, and is logged as one */
  static from(error) {
    if (error instanceof Problem) {
      return error;
    }
    console.error(error);
    return new Problem("Something went wrong", String(error));
  }
}
