/**
 * The stored format: the manifest, its Parquet tables and their checksums, and migration from
 * earlier formats.
 */
@NullMarked
package dev.touchline.store;

import org.jspecify.annotations.NullMarked;
