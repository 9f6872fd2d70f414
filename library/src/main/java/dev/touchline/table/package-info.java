/** Results as tables, shared by the command line and the pages. */
@NullMarked
package dev.touchline.table;

import org.jspecify.annotations.NullMarked;
