/** The pages of a workspace, and the folder of them that {@code analyze} writes. */
@NullMarked
package dev.touchline.report;

import org.jspecify.annotations.NullMarked;
