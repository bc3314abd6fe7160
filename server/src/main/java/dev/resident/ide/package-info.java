/**
 * One class for each feature, with plain records in and out. It knows neither the protocol nor the
 * command line.
 */
@NullMarked
package dev.resident.ide;

import org.jspecify.annotations.NullMarked;
