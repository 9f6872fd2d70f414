/**
 * The web app. It serves the report's own pages and adds controls to them. Every view is a function
 * of its address, and every picture is drawn on the server, so the scripts only fetch and swap.
 */
@NullMarked
package dev.touchline.web;

import org.jspecify.annotations.NullMarked;
