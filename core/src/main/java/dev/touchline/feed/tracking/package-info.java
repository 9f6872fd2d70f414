/**
 * From a vendor's frames to a match. A reader fills a {@link dev.touchline.feed.MatchListing} and
 * pours frames into a {@link dev.touchline.feed.tracking.TrackingFeed}, which works out the rest.
 */
@NullMarked
package dev.touchline.feed.tracking;

import org.jspecify.annotations.NullMarked;
