#include "editor/town/quarter/arrange-actions.h"

#include "editor/document/town/alignment.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/region-commands.h"
#include "editor/document/town/symmetry.h"
#include "editor/town/quarter/selection-actions.h"
#include "editor/town/request.h"
#include "shared/base/i18n.h"

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

/* Whether so many things are selected, other than gates. */
static bool has_things(const OddActionContext *context, guint count)
{
    return odd_action_in_quarter(context) &&
           selection_of(context)->refs->len >=
               count + odd_selection_count(selection_of(context), ODD_LIST_GATES);
}

static bool has_one(const OddActionContext *context)
{
    return has_things(context, 1);
}

static bool has_two(const OddActionContext *context)
{
    return has_things(context, 2);
}

static bool has_three(const OddActionContext *context)
{
    return has_things(context, 3);
}

static bool has_grouped(const OddActionContext *context)
{
    return has_one(context) &&
           odd_selection_has_grouped(selection_of(context),
                                     odd_town_document_quarter(context->document));
}

static bool has_only_areas(const OddActionContext *context)
{
    return has_one(context) && odd_selection_count(selection_of(context), ODD_LIST_AREAS) ==
                                   selection_of(context)->refs->len;
}

static bool has_symmetry(const OddActionContext *context)
{
    const OddQuarter *quarter = odd_town_document_quarter(context->document);
    return quarter && (int)odd_quarter_reflection(quarter).kind == context->action->value;
}

static bool group(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_group(draft, error);
}

static bool ungroup(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_ungroup(draft, error);
}

static bool flip(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_flip(draft, context->action->value, error);
}

static bool align(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_align(draft, context->action->value, error);
}

static bool distribute(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_distribute(draft, context->action->value, error);
}

static bool set_symmetry(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_set_quarter_symmetry(draft, context->action->value, error);
}

static void reroll_selection(const OddActionContext *context)
{
    odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_REROLL_SELECTION});
}

static void fill(const OddActionContext *context)
{
    odd_town_request(
        context->page,
        (OddTownRequest){ODD_REQUEST_FILL, .style = g_intern_string(context->action->detail)});
}

static bool has_problems(const OddActionContext *context)
{
    return odd_action_is_still(context) &&
           odd_problem_watch_problems(odd_page_watch(context->page))->len > 0;
}

static void fix_all(const OddActionContext *context)
{
    odd_town_request(context->page, (OddTownRequest){ODD_REQUEST_FIX_ALL});
}

#define EDIT(enabled, function, number)                                                            \
    odd_action_edit_town, (enabled), .value = (number), .detail = ODD_TOWN_EDIT(function)

static const OddAction arrange_actions[] = {
    {"group", N_("Group the Selection"), "<Control><Shift>g", EDIT(has_two, group, 0)},
    {"ungroup", N_("Ungroup"), "<Control><Alt>g", EDIT(has_grouped, ungroup, 0)},
    {"flip-horizontally", N_("Flip Horizontally"), "<Shift>h", EDIT(has_one, flip, false)},
    {"flip-vertically", N_("Flip Vertically"), "<Shift>v", EDIT(has_one, flip, true)},
    {"align-left", N_("Align Left"), NULL, EDIT(has_one, align, ODD_ALIGN_LEFT)},
    {"align-centre", N_("Centre Horizontally"), NULL, EDIT(has_one, align, ODD_ALIGN_CENTRE)},
    {"align-right", N_("Align Right"), NULL, EDIT(has_one, align, ODD_ALIGN_RIGHT)},
    {"align-top", N_("Align Top"), NULL, EDIT(has_one, align, ODD_ALIGN_TOP)},
    {"align-middle", N_("Centre Vertically"), NULL, EDIT(has_one, align, ODD_ALIGN_MIDDLE)},
    {"align-bottom", N_("Align Bottom"), NULL, EDIT(has_one, align, ODD_ALIGN_BOTTOM)},
    {"distribute-horizontally", N_("Distribute Horizontally"), NULL,
     EDIT(has_three, distribute, false)},
    {"distribute-vertically", N_("Distribute Vertically"), NULL, EDIT(has_three, distribute, true)},
};

#define SYMMETRY(kind)                                                                             \
    NULL, odd_action_edit_town, odd_action_in_quarter, has_symmetry,                               \
        .value = ODD_QUARTER_##kind, .detail = ODD_TOWN_EDIT(set_symmetry)

static const OddAction symmetry_actions[] = {
    {"symmetry-none", N_("No Symmetry"), SYMMETRY(ASYMMETRIC)},
    {"symmetry-left-right", N_("Mirror Left and Right"), SYMMETRY(LEFT_RIGHT)},
    {"symmetry-top-bottom", N_("Mirror Top and Bottom"), SYMMETRY(TOP_BOTTOM)},
    {"symmetry-half-turn", N_("Repeat by a Half Turn"), SYMMETRY(HALF_TURN)},
};

#define FILL(style, title)                                                                         \
    {                                                                                              \
        "fill-" style, (title), NULL, fill, has_only_areas, .detail = (style)                      \
    }

static const OddAction region_actions[] = {
    {"reroll-selection", N_("Reroll the Selection"), "<Control><Alt>r", reroll_selection, has_one},
    FILL("downtown", N_("Fill as Downtown")),
    FILL("old-town", N_("Fill as Old Town")),
    FILL("suburb", N_("Fill as Suburb")),
    FILL("industrial", N_("Fill as Industrial")),
    FILL("park", N_("Fill as Park")),
    FILL("harbour", N_("Fill as Harbour")),
    FILL("canals", N_("Fill as Canals")),
    {"fix-all", N_("Fix All Problems"), "<Control>period", fix_all, has_problems},
};

void odd_arrange_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Arrange"), arrange_actions),
        ODD_ACTION_TABLE(N_("Symmetry"), symmetry_actions),
        ODD_ACTION_TABLE(N_("Quarter"), region_actions),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], NULL);
    g_signal_connect_object(odd_page_watch(page), "changed", G_CALLBACK(odd_page_update_actions),
                            page, G_CONNECT_SWAPPED);
}
