/** Roles assigned frame by frame, and the shapes, metres and players pooled over them. */
@NullMarked
package dev.touchline.formation.role;

import org.jspecify.annotations.NullMarked;
