#include "term/screens/formations.h"

#include "record/formation.h"
#include "record/library.h"
#include "term/screens/shelf_page.h"
#include "term/widgets/dialog.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool may_replace(const char *name)
{
    const char *const answers[] = {_("Keep the old one"), _("Replace it")};

    return dialog_choose(_("Save this formation"),
                         phrase(_("There is already a formation called %s."), name).text, answers,
                         2, 0) == 1;
}

bool formations_save(const PieceType *formation, const char *own_name, Phrase *report)
{
    const char *title = _("Save this formation");
    char name[ITEM_NAME_SIZE] = "";
    char path[PATH_MAX];
    Error error;

    if (strlen(own_name) < sizeof name) {
        snprintf(name, sizeof name, "%s", own_name);
    }
    if (!shelf_ask_name(title, _("Give it a name."), name)) {
        return false;
    }
    bool placed = library_path(SHELF_FORMATIONS, name, path, &error);

    if (placed && strcmp(name, own_name) != 0 && access(path, F_OK) == 0 && !may_replace(name)) {
        return false;
    }
    if (!placed || !formation_save(formation, path, &error)) {
        dialog_tell(title, error.text);
        return false;
    }
    *report = phrase(_("Saved as %s."), name);
    return true;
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
