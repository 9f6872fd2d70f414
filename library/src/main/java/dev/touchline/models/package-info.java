/** Fitted models as files with their origin: those that ship, and those that a user has fitted. */
@NullMarked
package dev.touchline.models;

import org.jspecify.annotations.NullMarked;
