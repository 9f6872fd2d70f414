/**
 * What pages are made of, and how they become HTML or PDF. A page knows nothing of addresses:
 * {@link dev.touchline.report.page.Links} supplies them when it is written.
 */
@NullMarked
package dev.touchline.report.page;

import org.jspecify.annotations.NullMarked;
