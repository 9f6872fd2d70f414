/** Times whole commands beside their peers, and the hottest kernels with JMH. */
@NullMarked
package dev.touchline.benchmarks;

import org.jspecify.annotations.NullMarked;
