#include "term/screens/shelf_page.h"

#include "term/device/terminal.h"
#include "term/widgets/dialog.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"

#include <stdlib.h>
#include <string.h>

enum { DETAIL_ROWS = 4 };

typedef struct {
    const ShelfPage *page;
    ShelfItem *items;
    List list;
} Browser;

Phrase shelf_item_time(const ShelfItem *item, bool with_hour)
{
    Phrase text = NO_WORDS;
    struct tm when;

    if (localtime_r(&item->changed.tv_sec, &when) != NULL) {
        strftime(text.text, sizeof text.text, with_hour ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", &when);
    }
    return text;
}

bool shelf_ask_name(const char *title, const char *question, char *name)
{
    while (dialog_ask(title, question, name, ITEM_NAME_SIZE)) {
        if (library_allows_name(name)) {
            return true;
        }
        question = _("A name cannot be empty, start with a dot or hold a slash.");
    }
    return false;
}

static ShelfRow row_at(const Browser *browser, int index)
{
    int own = browser->page->own_rows;

    return (ShelfRow){index < own ? NULL : &browser->items[index - own], index};
}

static Phrase line_at(const void *context, int index)
{
    const Browser *browser = context;

    return browser->page->line(row_at(browser, index));
}

static void read_shelf(Browser *browser)
{
    List *list = &browser->list;

    free(browser->items);
    browser->items = library_list(browser->page->shelf, &list->count);
    list->count += browser->page->own_rows;
    list->chosen = list->chosen < list->count ? list->chosen : list->count - 1;
}

static void show(Browser *browser)
{
    ShelfRow chosen = row_at(browser, browser->list.chosen);
    const KeyHint keys[] = {{N_("Enter"), N_("open"), PRESS_RETURN},
                            {N_("Esc"), N_("back"), PRESS_ESCAPE},
                            {chosen.item != NULL ? "r" : NULL, N_("rename"), 'r'},
                            {"d", N_("delete"), 'd'},
                            {0}};
    Area area;

    if (page_begin(browser->page->title, keys, &area)) {
        area = page_column(area);
        int room = area.height - DETAIL_ROWS - 1;

        list_paint_with(&browser->list,
                        area_take(&area, browser->list.count < room ? browser->list.count : room),
                        line_at, browser);
        area_take(&area, 1);
        paint_wrapped(&area, STYLE_DIM, browser->page->details(chosen).text);
        terminal_show();
    }
}

static void report(const char *title, ShelfResult result, const char *name, const Error *error)
{
    if (result == SHELF_IN_USE) {
        dialog_tell(title,
                    phrase(_("%s is open in another jmc. Leave it there first."), name).text);
    } else if (result == SHELF_FAILED) {
        dialog_tell(title, error->text);
    }
}

static void rename_item(Shelf shelf, const char *name)
{
    const char *title = _("Rename");
    Phrase question = phrase(_("Type a new name for %s."), name);
    char new_name[ITEM_NAME_SIZE] = "";
    ShelfResult result = SHELF_NAME_TAKEN;
    Error error;

    while (result == SHELF_NAME_TAKEN && shelf_ask_name(title, question.text, new_name) &&
           strcmp(name, new_name) != 0) {
        result = library_rename(shelf, name, new_name, &error);
        report(title, result, name, &error);
        question = phrase(_("The name %s is taken. Type another."), new_name);
    }
}

static void delete_item(Shelf shelf, const char *name)
{
    const char *title = _("Delete");
    const char *const answers[] = {_("Keep it"), _("Delete it")};
    Error error;

    if (dialog_choose(title, phrase(_("Delete %s? It cannot be brought back."), name).text, answers,
                      2, 0) == 1) {
        report(title, library_delete(shelf, name, &error), name, &error);
    }
}

/* Returns whether a row was picked. */
static bool browse(Browser *browser)
{
    for (read_shelf(browser); browser->list.count > 0;) {
        show(browser);

        Event event = event_next();
        const ShelfItem *item = row_at(browser, browser->list.chosen).item;

        if (event.kind == EVENT_LEAVE || event.key == PRESS_ESCAPE || event.key == 'q') {
            return false;
        }
        if (!page_is_showing()) {
            continue;
        }
        if (item != NULL && (event.key == 'r' || event.key == 'd')) {
            (event.key == 'r' ? rename_item : delete_item)(browser->page->shelf, item->name);
            read_shelf(browser);
        } else if (list_key(&browser->list, event.key)) {
            return true;
        }
    }
    dialog_tell(browser->page->title, browser->page->if_empty);
    return false;
}

bool shelf_page(const ShelfPage *page, int *index, ShelfItem *item)
{
    Browser browser = {.page = page};
    bool picked = browse(&browser);

    if (picked) {
        ShelfRow row = row_at(&browser, browser.list.chosen);

        *index = row.index;
        *item = row.item != NULL ? *row.item : (ShelfItem){0};
    }
    free(browser.items);
    return picked;
}
