#ifndef FRAME_H
#define FRAME_H

#include <stddef.h>
#include <stdint.h>

/** The bytes in one frame: the sensor, two of temperature and a checksum. */
#define FRAME_SIZE 4

/** One measurement by a weather station. */
struct reading {
  uint8_t sensor;  /**< The sensor's address on the bus. */
  int16_t tenths;  /**< The temperature, in tenths of a degree Celsius. */
};

/** Sums bytes modulo 256, as the firmware does before sending. */
uint8_t checksum(const uint8_t *bytes, size_t count);

/**
 * Packs a reading for the radio.
 * @param reading what was measured
 * @param frame receives FRAME_SIZE bytes
 */
void frame_encode(const struct reading *reading, uint8_t *frame);

#endif
