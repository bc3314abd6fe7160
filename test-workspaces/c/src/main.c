#include <stdio.h>

#include "port.h"

/** Stands in for the wire. */
static void to_console(unsigned char byte)
{
    putchar(byte);
}

static const struct port_ops console_ops = {
    .transmit = to_console,
};

int main(void)
{
    port_t console = { .ops = &console_ops };

    port_write(&console, "ready\n");
    port_flush(&console);
    return 0;
}
