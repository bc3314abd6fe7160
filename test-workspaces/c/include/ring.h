#ifndef RING_H
#define RING_H

#include <stdbool.h>
#include <stddef.h>

/** How many bytes one ring holds. A power of two, so that indexes wrap with a mask. */
#define RING_CAPACITY 64

/** The slot that a running index refers to. */
#define RING_SLOT(index) ((index) & (RING_CAPACITY - 1))

/** A queue of bytes for one writer and one reader. */
struct ring {
    unsigned char bytes[RING_CAPACITY];
    size_t head; /**< How many bytes were ever written. */
    size_t tail; /**< How many bytes were ever read. */
};

/** The number of bytes that wait to be read. */
static inline size_t ring_count(const struct ring *ring)
{
    return ring->head - ring->tail;
}

/**
 * Adds a byte at the end.
 * @return false if the ring is full
 */
bool ring_push(struct ring *ring, unsigned char byte);

/**
 * Takes the oldest byte.
 * @param byte receives it
 * @return false if the ring is empty
 */
bool ring_pop(struct ring *ring, unsigned char *byte);

#endif
