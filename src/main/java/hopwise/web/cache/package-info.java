/** What browsers and CDNs may keep. */
@NullMarked
package hopwise.web.cache;

import org.jspecify.annotations.NullMarked;
