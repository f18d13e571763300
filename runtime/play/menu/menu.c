#include "runtime/play/menu/menu-parts.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"

#define LONGEST_SEED 40 /* bytes */
#define RANDOM_SEEDS 1000000

OddMenu *odd_menu_new(OddPlayCanvas *canvas)
{
    OddMenu *menu = g_new0(OddMenu, 1);
    menu->canvas = canvas;
    menu->rows = g_array_new(FALSE, TRUE, sizeof(OddMenuRow));
    return menu;
}

static void clear_page(OddMenu *menu)
{
    g_clear_pointer(&menu->title, g_free);
    g_clear_pointer(&menu->subtitle, g_free);
    g_clear_pointer(&menu->help, g_free);
    g_array_set_size(menu->rows, 0);
    menu->wide = false;
}

void odd_menu_free(OddMenu *menu)
{
    clear_page(menu);
    g_array_unref(menu->rows);
    g_free(menu);
}

int odd_menu_focus(const OddMenu *menu)
{
    return menu->focus;
}

void odd_menu_show_focus(OddMenu *menu)
{
    menu->first = CLAMP(menu->first, menu->focus + 1 - odd_menu_rows_on_show(menu), menu->focus);
}

void odd_menu_reset(OddMenu *menu, int focus)
{
    menu->focus = focus;
    menu->cell = menu->first = menu->held = 0;
    menu->listening = menu->dragging = false;
    menu->deed.kind = ODD_DEED_NONE;
    odd_menu_show_focus(menu);
}

void odd_menu_begin(OddMenu *menu, const char *title, const char *subtitle)
{
    clear_page(menu);
    menu->title = g_strdup(title);
    menu->subtitle = g_strdup(subtitle);
}

bool odd_menu_end(OddMenu *menu)
{
    int count = (int)menu->rows->len;
    menu->focus = MIN(menu->focus, count - 1);
    menu->first = CLAMP(menu->first, 0, MAX(0, count - odd_menu_rows_on_show(menu)));
    bool back = menu->deed.kind == ODD_DEED_BACK;
    menu->deed.kind = ODD_DEED_NONE;
    return back;
}

bool odd_menu_is_focused(const OddMenu *menu)
{
    return menu->focus == (int)menu->rows->len - 1;
}

void odd_menu_explain(OddMenu *menu, const char *help)
{
    if (odd_menu_is_focused(menu) && !menu->help)
        menu->help = g_strdup(help);
}

static OddMenuRow *add_row(OddMenu *menu, OddMenuRowKind kind, const char *label, const char *value)
{
    g_array_set_size(menu->rows, menu->rows->len + 1);
    OddMenuRow *row = &g_array_index(menu->rows, OddMenuRow, menu->rows->len - 1);
    row->kind = kind;
    row->focus = -1;
    if (odd_menu_is_focused(menu))
        row->focus = kind == ODD_ROW_KEYS ? menu->cell : 0;
    g_strlcpy(row->label, label, sizeof row->label);
    g_strlcpy(row->values[0], value ? value : "", sizeof row->values[0]);
    return row;
}

/* Whether that was done to the last row. */
static bool was_done(const OddMenu *menu, OddDeedKind kind)
{
    return odd_menu_is_focused(menu) && menu->deed.kind == kind;
}

bool odd_menu_button(OddMenu *menu, const char *label, const char *note)
{
    add_row(menu, ODD_ROW_BUTTON, label, note);
    return was_done(menu, ODD_DEED_PRESS);
}

int odd_menu_choice(OddMenu *menu, const char *label, const char *value)
{
    add_row(menu, ODD_ROW_CHOICE, label, value);
    return was_done(menu, ODD_DEED_STEP) ? menu->deed.step : was_done(menu, ODD_DEED_PRESS);
}

bool odd_menu_switch(OddMenu *menu, const char *label, bool *value)
{
    bool changed = odd_menu_choice(menu, label, *value ? _("On") : _("Off")) != 0;
    *value ^= changed;
    return changed;
}

bool odd_menu_slider(OddMenu *menu, const char *label, int *value, OddNotches range,
                     const char *unit)
{
    g_autofree char *text = g_strdup_printf("%d%s", *value, unit);
    double span = range.max - range.min;
    add_row(menu, ODD_ROW_SLIDER, label, text)->share = (*value - range.min) / span;
    int old = *value;
    int wanted = old;
    if (was_done(menu, ODD_DEED_STEP))
        wanted += menu->deed.step * range.step;
    else if (was_done(menu, ODD_DEED_SLIDE))
        wanted = range.min + range.step * (int)lround(menu->deed.share * span / range.step);
    *value = CLAMP(wanted, range.min, range.max);
    return *value != old;
}

int odd_menu_random_seed(void)
{
    return g_random_int_range(1, RANDOM_SEEDS);
}

bool odd_menu_seed(OddMenu *menu, const char *label, GString *text)
{
    add_row(menu, ODD_ROW_SEED, label, text->str);
    if (was_done(menu, ODD_DEED_PRESS))
        g_string_printf(text, "%d", odd_menu_random_seed());
    else if (was_done(menu, ODD_DEED_STEP))
        g_string_printf(text, "%" G_GUINT64_FORMAT, odd_parse_seed(text->str) + menu->deed.step);
    else if (was_done(menu, ODD_DEED_TYPE) && text->len < LONGEST_SEED)
        g_string_append(text, menu->deed.text);
    else if (was_done(menu, ODD_DEED_ERASE) && text->len > 0)
        g_string_truncate(text, g_utf8_prev_char(text->str + text->len) - text->str);
    else
        return false;
    return true;
}

int odd_menu_keys(OddMenu *menu, const OddActionInfo *action,
                  const OddBinding bindings[ODD_BINDINGS_PER_ACTION], OddBinding *binding)
{
    menu->wide = true;
    OddMenuRow *row = add_row(menu, ODD_ROW_KEYS, _(action->label), NULL);
    menu->listening |= was_done(menu, ODD_DEED_PRESS);
    for (int cell = 0; cell <= ODD_BINDINGS_PER_ACTION; cell++) {
        g_autofree char *label =
            odd_binding_label(cell < ODD_BINDINGS_PER_ACTION ? bindings[cell] : action->pad);
        g_strlcpy(row->values[cell], menu->listening && row->focus == cell ? "…" : label,
                  sizeof row->values[cell]);
    }
    if (action->stick)
        g_strlcpy(row->values[ODD_BINDINGS_PER_ACTION], _(action->stick), sizeof row->values[0]);
    odd_menu_explain(menu, menu->listening
                               ? _("Press a key or a mouse button, or turn the wheel. Escape "
                                   "leaves it as it is.")
                               : _("Choose a key to change it. Delete clears it."));
    *binding = menu->deed.binding;
    return was_done(menu, ODD_DEED_BIND) || was_done(menu, ODD_DEED_ERASE) ? menu->cell : -1;
}

const char *odd_menu_title(const OddMenu *menu)
{
    return menu->title;
}

bool odd_menu_takes_text(const OddMenu *menu)
{
    return g_array_index(menu->rows, OddMenuRow, menu->focus).kind == ODD_ROW_SEED;
}
