/** What every engine runs under: its budget, its memory, and the plan that it reports. */
@NullMarked
package hopwise.qbert.search.run;

import org.jspecify.annotations.NullMarked;
