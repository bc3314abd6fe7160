#include "port.h"

void port_write(port_t *port, const char *text)
{
    for (; *text != '\0'; text++) {
        while (!ring_push(&port->queue, (unsigned char)*text))
            port_flush(port);
        port->state = PORT_SENDING;
    }
}

void port_flush(port_t *port)
{
    unsigned char byte;

    while (ring_pop(&port->queue, &byte))
        port->ops->transmit(byte);
    port->state = PORT_IDLE;
}
