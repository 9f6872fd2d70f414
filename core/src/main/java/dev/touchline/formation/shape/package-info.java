/** A team's shape as ten bivariate normals, and how two shapes compare. */
@NullMarked
package dev.touchline.formation.shape;

import org.jspecify.annotations.NullMarked;
