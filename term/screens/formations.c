#include "term/screens/formations.h"

#include "record/formation.h"
#include "record/library.h"
#include "term/widgets/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 96 };

static bool may_replace(const char *name)
{
    const char *const answers[] = {_("Keep the old one"), _("Replace it")};

    return dialog_choose(_("Save this formation"),
                         phrase(_("There is already a formation called %s."), name).text, answers,
                         2, 0) == 1;
}

void formations_save(const PieceType *formation, Phrase *report)
{
    char name[LONGEST_NAME] = "";
    char path[PATH_MAX];
    Error error;

    if (!dialog_ask(_("Save this formation"), _("Give it a name."), name, sizeof name)) {
        return;
    }
    if (*name == '\0' || *name == '.' || strchr(name, '/') != NULL) {
        *report = phrase("%s", _("A name cannot be empty, start with a dot or hold a slash."));
        return;
    }
    bool placed = library_path(SHELF_FORMATIONS, name, path, &error);

    if (placed && access(path, F_OK) == 0 && !may_replace(name)) {
        return;
    }
    if (placed && formation_save(formation, path, &error)) {
        *report = phrase(_("Saved as %s."), name);
    } else {
        dialog_tell(_("Save this formation"), error.text);
    }
}

static int choose(const ShelfItem *items, int count)
{
    const char **names = calloc((size_t)count, sizeof *names);
    int chosen = DIALOG_CANCELLED;

    if (names != NULL) {
        for (int i = 0; i < count; ++i) {
            names[i] = items[i].name;
        }
        chosen = dialog_choose(_("Saved formations"), "", names, count, 0);
    }
    free(names);
    return chosen;
}

bool formations_load(PieceType *formation, Rules rules, Phrase *report)
{
    int count = 0;
    ShelfItem *items = library_list(SHELF_FORMATIONS, &count);
    int chosen = count > 0 ? choose(items, count) : DIALOG_CANCELLED;
    bool loaded = false;
    char path[PATH_MAX];
    Error error;

    if (count == 0) {
        *report = phrase("%s", _("No formation has been saved yet: s saves this one."));
    } else if (chosen != DIALOG_CANCELLED) {
        loaded = library_path(SHELF_FORMATIONS, items[chosen].name, path, &error) &&
                 formation_load(formation, path, rules, &error);
        if (!loaded) {
            dialog_tell(_("Saved formations"), error.text);
        }
    }
    free(items);
    return loaded;
}
