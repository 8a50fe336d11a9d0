#include "term/screens/export_page.h"

#include "preview/film.h"
#include "preview/image.h"
#include "term/output.h"
#include "term/widgets/dialog.h"

#include <limits.h>
#include <stdlib.h>

static bool write_picture(const History *history, bool filming, const char *path, Error *error)
{
    Camera camera = {.filming = filming, .scale = DEFAULT_SCALE};

    if (!output_is_new(path, error) || !camera_open(&camera, error)) {
        return false;
    }
    dialog_show(_("Export"), _("Drawing..."));
    film_game(&camera, history, filming ? 0 : history->plies, EDITION_32K, RED);

    bool written = camera_close(&camera, error) && output_is_new(path, error) &&
                   output_write(path, camera.bytes, camera.size, error);

    free(camera.bytes);
    return written;
}

Phrase export_page(const Session *session, Viewer viewer, uint16_t ply)
{
    enum { STILL, FILM, CHOICE_COUNT };
    const char *choices[CHOICE_COUNT] = {_("A screenshot of this position"),
                                         _("An animation of the whole game")};
    int choice = dialog_choose(_("Export"), _("The picture is a PNG of the BBC Micro's screen."),
                               choices, CHOICE_COUNT, STILL);
    Phrase question = phrase("%s", _("What shall the new file be called?"));
    char path[PATH_MAX];
    PlayerView view;
    Error error;

    if (choice == DIALOG_CANCELLED) {
        return NO_WORDS;
    }
    session_view(session, viewer, choice == FILM ? MAX_PLIES : ply, &view);
    output_suggest(choice == FILM ? "jmc-game" : phrase("jmc-move-%d", ply).text, path,
                   sizeof path);
    while (dialog_ask(_("Export"), question.text, path, sizeof path)) {
        if (write_picture(&view.history, choice == FILM, path, &error)) {
            return phrase(_("Saved as %.300s"), path);
        }
        question = phrase(_("%.500s\nTry another name."), error.text);
    }
    return NO_WORDS;
}
