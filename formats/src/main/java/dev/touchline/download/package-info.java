/** Gets open data sets from their owners' repositories. */
@NullMarked
package dev.touchline.download;

import org.jspecify.annotations.NullMarked;
