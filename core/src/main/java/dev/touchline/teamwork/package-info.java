/** What passages of play say about players, pairs and chains (Beal and others). */
@NullMarked
package dev.touchline.teamwork;

import org.jspecify.annotations.NullMarked;
