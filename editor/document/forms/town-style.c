#include "editor/document/forms/town-style.h"

#include "editor/document/town/graph-commands.h"
#include "shared/base/i18n.h"

static bool is_selected(const OddSelection *selection, const OddQuarter *quarter)
{
    return selection->quarter
               ? selection->quarter == quarter->id
               : odd_selection_has(selection, (OddRef){ODD_GRAPH_QUARTERS, quarter->id});
}

const OddStyle *odd_town_draft_style(const OddTownDraft *draft)
{
    const OddTown *town = draft->town;
    for (guint i = 0; i < town->quarters->len; i++)
        if (is_selected(draft->selection, odd_town_quarter(town, i)))
            return odd_town_quarter_style(town, odd_town_quarter(town, i));
    if (town->styles->len)
        return town->styles->pdata[0];
    return town->quarters->len ? odd_town_quarter_style(town, odd_town_quarter(town, 0))
                               : odd_style_builtin(odd_style_names[0]);
}

void odd_command_store_style(OddTownDraft *draft, const OddStyle *style)
{
    GPtrArray *styles = draft->town->styles;
    const OddStyle *old = odd_town_find_style(draft->town, style->name);
    draft->label = _("Store Style");
    if (old && g_str_equal(old->json, style->json))
        return;
    guint index = styles->len;
    if (g_ptr_array_find(styles, old, &index))
        g_ptr_array_remove_index(styles, index);
    g_ptr_array_insert(styles, (int)index, odd_style_ref(style));
}

bool odd_command_use_style(OddTownDraft *draft, const OddStyle *style, GCancellable *cancellable,
                           GError **error)
{
    odd_command_store_style(draft, style);
    bool has_any = false;
    for (guint i = 0; i < draft->town->quarters->len; i++) {
        const OddQuarter *quarter = odd_town_quarter(draft->town, i);
        OddId id = quarter->id;
        if (quarter->style != style->name && !is_selected(draft->selection, quarter))
            continue;
        /* Restyling passes over a quarter that has the style already. */
        odd_town_edit_quarter(draft->town, i)->style = NULL;
        if (g_cancellable_set_error_if_cancelled(cancellable, error) ||
            !odd_command_restyle(draft, id, style->name, error))
            return false;
        has_any = true;
    }
    draft->label = _("Use Style");
    return has_any ||
           odd_fail(error, ODD_ERROR_INVALID,
                    _("No quarter has this style yet. Choose it in a quarter’s inspector."));
}
