#ifndef PORT_H
#define PORT_H

#include "ring.h"

enum port_state {
    PORT_IDLE,    /**< Nothing waits to be sent. */
    PORT_SENDING, /**< The queue holds bytes. */
};

/** What a driver supplies. */
struct port_ops {
    /** Puts one byte on the wire. */
    void (*transmit)(unsigned char byte);
};

/** A serial port with a send queue. */
typedef struct port {
    const struct port_ops *ops;
    struct ring queue;
    enum port_state state;
} port_t;

/** Queues a text, and flushes whenever the queue fills up. */
void port_write(port_t *port, const char *text);

/** Sends all that is queued. */
void port_flush(port_t *port);

#endif
