/** Imports: which delivered feeds are stored, on one machine or on a cluster. */
@NullMarked
package dev.touchline.ingest;

import org.jspecify.annotations.NullMarked;
