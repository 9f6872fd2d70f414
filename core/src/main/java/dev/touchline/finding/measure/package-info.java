/** What is measured of a side in a match, and what a high or a low value tells a coach. */
@NullMarked
package dev.touchline.finding.measure;

import org.jspecify.annotations.NullMarked;
