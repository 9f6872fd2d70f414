/**
 * A workspace as programs use it: its feeds joined into matches, with corrections, kept results and
 * SQL.
 */
@NullMarked
package dev.touchline.workspace;

import org.jspecify.annotations.NullMarked;
