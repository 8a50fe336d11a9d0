/* A page of settings. Each is saved as soon as it is changed. */
#ifndef JMC_TERM_SCREENS_SETTINGS_PAGE_H
#define JMC_TERM_SCREENS_SETTINGS_PAGE_H

#include "term/preferences.h"

typedef struct {
    const char *title;
    const char *first;       /* a way out, above the settings */
    const Setting *settings; /* ends with SETTING_COUNT */
    const char *last;        /* another below them, or NULL */
} SettingsPage;

typedef enum { LEFT_BY_ESCAPE, LEFT_BY_FIRST, LEFT_BY_LAST } SettingsExit;

SettingsExit settings_page(const SettingsPage *page);

/* For a setting on another page: its name and value, and the dialog that changes it. */
Phrase setting_line(Setting setting);
void setting_change(Setting setting);

#endif
