/* The two bytes that each code from 128 stands for in packed text. shrink writes them here. */
#include "core/platform.h"

const uint8_t text_pairs[1] = {0};
