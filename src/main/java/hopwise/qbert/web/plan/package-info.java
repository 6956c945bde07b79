/** The routes for plans, hints, jobs, replays, pictures, models and certificates. */
@NullMarked
package hopwise.qbert.web.plan;

import org.jspecify.annotations.NullMarked;
