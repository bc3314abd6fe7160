#include "frame.h"

uint8_t checksum(const uint8_t *bytes, size_t count) {
  uint8_t sum = 0;
  for (size_t i = 0; i < count; i++) {
    sum += bytes[i];
  }
  return sum;
}

void frame_encode(const struct reading *reading, uint8_t *frame) {
  frame[0] = reading->sensor;
  frame[1] = (uint16_t)reading->tenths >> 8;
  frame[2] = reading->tenths & 0xFF;
  frame[3] = checksum(frame, FRAME_SIZE - 1);
}
