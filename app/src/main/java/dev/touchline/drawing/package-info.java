/**
 * Pitches and charts as SVG. Drawings use plain shapes and presentation attributes only, with no
 * ids, style sheets or scripts, so each looks the same in a page, in a PDF and as a file.
 */
@NullMarked
package dev.touchline.drawing;

import org.jspecify.annotations.NullMarked;
