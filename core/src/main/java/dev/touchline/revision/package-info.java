/** Two deliveries from one vendor: whether they are of one match, and what the later changes. */
@NullMarked
package dev.touchline.revision;

import org.jspecify.annotations.NullMarked;
