/* Time since some moment in the past. Setting the date does not change it. */
#ifndef JMC_BASE_CLOCK_H
#define JMC_BASE_CLOCK_H

#include <stdint.h>

int64_t clock_ns(void);
int64_t clock_ms(void);

#endif
