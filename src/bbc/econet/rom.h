/* The network ROM's insides, which only the 32K edition needs. They are in rom.s. */
#ifndef JMC_BBC_ECONET_ROM_H
#define JMC_BBC_ECONET_ROM_H

#include "core/platform.h"

/* Whether there is a network ROM, with an interface. Call it first. */
bool rom_is_fitted(void);

char rom_byte(uint16_t address);

/* Gives it new private pages and the NMI, and sets nfs_station. */
void rom_wake(void);

#endif
