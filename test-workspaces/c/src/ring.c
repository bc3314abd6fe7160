#include "ring.h"

bool ring_push(struct ring *ring, unsigned char byte)
{
    if (ring_count(ring) == RING_CAPACITY)
        return false;
    ring->bytes[RING_SLOT(ring->head++)] = byte;
    return true;
}

bool ring_pop(struct ring *ring, unsigned char *byte)
{
    if (ring_count(ring) == 0)
        return false;
    *byte = ring->bytes[RING_SLOT(ring->tail++)];
    return true;
}
