#include "bell.h"

void alarm(void) { ring(); }
