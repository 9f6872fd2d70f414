/** Every result, declared once. Its command, SQL view, Parquet file and reference follow. */
@NullMarked
package dev.touchline.results;

import org.jspecify.annotations.NullMarked;
