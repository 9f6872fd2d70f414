/** Libraries of templates, and the paper's classification of single windows. */
@NullMarked
package dev.touchline.formation.template;

import org.jspecify.annotations.NullMarked;
