/** The one way in: what a request may make the service hold, and for how long. */
@NullMarked
package hopwise.web.admission;

import org.jspecify.annotations.NullMarked;
