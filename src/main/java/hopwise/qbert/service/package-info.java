/** What a request gets: a search in a lane, a remembered proof, or a job. */
@NullMarked
package hopwise.qbert.service;

import org.jspecify.annotations.NullMarked;
