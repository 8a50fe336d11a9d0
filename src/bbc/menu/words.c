#include "bbc/menu/words.h"

const char *disc_trouble(DiscError error)
{
    if (error == DISC_NOT_FOUND) {
        return "Put in the JMC disc, and try again";
    }
    if (error == DISC_READ_ONLY) {
        return "The disc is write-protected";
    }
    return error == DISC_FILE_LOCKED ? "That file is locked" : "The disc cannot be read";
}

Input lower_case(Input key)
{
    return key >= 'A' && key <= 'Z' ? key + ('a' - 'A') : key;
}
