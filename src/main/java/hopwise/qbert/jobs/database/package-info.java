/** The connection to SQLite or PostgreSQL, and all that differs between the two. */
@NullMarked
package hopwise.qbert.jobs.database;

import org.jspecify.annotations.NullMarked;
