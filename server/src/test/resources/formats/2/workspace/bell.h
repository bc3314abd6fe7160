/** Rings once. */
void ring(void);
