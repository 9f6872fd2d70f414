/** The folder of Parquet tables that holds imported matches and kept results. */
@NullMarked
package dev.touchline.workspace;

import org.jspecify.annotations.NullMarked;
