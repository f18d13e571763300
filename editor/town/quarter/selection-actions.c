#include "editor/town/quarter/selection-actions.h"

#include "editor/document/town/commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/town/quarter/arrange-actions.h"
#include "editor/town/quarter/quarter-editing.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define PAN_PIXELS_PER_CM 0.6 /* so that an arrow key pans by 60 pixels */

static OddQuarterView *view_of(const OddActionContext *context)
{
    return context->data;
}

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_document_selection(context->document);
}

static OddRef ref_at(const OddActionContext *context, guint index)
{
    return g_array_index(selection_of(context)->refs, OddRef, index);
}

static bool has_selection(const OddActionContext *context)
{
    return odd_action_in_quarter(context) && selection_of(context)->refs->len;
}

static bool can_turn(const OddActionContext *context)
{
    if (!has_selection(context))
        return false;
    ODD_EACH (const OddRef, ref, selection_of(context)->refs)
        if (ref->list != ODD_LIST_GATES ||
            odd_ref_is_door(*ref, odd_town_document_quarter(context->document)))
            return true;
    return false;
}

static bool has_two_nodes(const OddActionContext *context)
{
    return has_selection(context) && selection_of(context)->refs->len == 2 &&
           ref_at(context, 0).list == ODD_LIST_NODES && ref_at(context, 1).list == ODD_LIST_NODES;
}

static bool has_one_edge(const OddActionContext *context)
{
    return has_selection(context) && selection_of(context)->refs->len == 1 &&
           ref_at(context, 0).list == ODD_LIST_EDGES;
}

static bool is_pinned(const OddActionContext *context)
{
    return selection_of(context)->quarter && selection_of(context)->refs->len &&
           odd_selection_is_pinned(selection_of(context),
                                   odd_town_document_quarter(context->document));
}

void odd_action_edit_town(const OddActionContext *context)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(context->page));
    OddTownDraft *draft = odd_document_draft(context->document);
    ((const OddTownEdit *)context->action->detail)->run(context, draft, &error);
    odd_page_conclude(context->page, draft, error);
}

static bool turn(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_turn(draft, 100 * context->action->value, error);
}

static bool join(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_join(draft, ref_at(context, 0).id, ref_at(context, 1).id, error);
}

static bool merge(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_merge(draft, ref_at(context, 0).id, ref_at(context, 1).id, error);
}

static bool split(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    OddPoint middle = odd_selection_centre(draft->selection, odd_town_draft_quarter(draft));
    return odd_command_split(draft, ref_at(context, 0).id, ref_at(context, 0).part, middle, error);
}

static bool toggle_pin(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    odd_command_pin(draft, !is_pinned(context));
    return true;
}

static bool pin_quarter(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    odd_command_pin_quarter(draft, context->action->value);
    return true;
}

/* Moves the selection by so many centimetres, or by a step of the grid; with none, pans. */
static void nudge(const OddActionContext *context)
{
    OddPoint by = *(const OddPoint *)context->action->detail;
    if (!has_selection(context)) {
        odd_canvas_pan(odd_page_canvas(context->page),
                       odd_vec_scale(odd_vec(by.x, by.y), PAN_PIXELS_PER_CM));
        return;
    }
    const OddToolSettings *tools = &view_of(context)->settings;
    if (tools->snaps && ABS(by.x + by.y) == 100)
        by = (OddPoint){by.x / 100 * tools->step, by.y / 100 * tools->step};
    GError *error = NULL;
    OddTownDraft *draft = odd_document_draft(context->document);
    draft->holds_junctions = tools->holds_junctions;
    odd_command_move(draft, by, &error);
    odd_page_conclude(context->page, draft, error);
}

static const OddAction selection_actions[] = {
    {"turn-right", N_("Turn Right"), "r", odd_action_edit_town, can_turn, .value = 90,
     .detail = ODD_TOWN_EDIT(turn)},
    {"turn-left", N_("Turn Left"), "<Shift>r", odd_action_edit_town, can_turn, .value = -90,
     .detail = ODD_TOWN_EDIT(turn)},
    {"turn-right-a-little", N_("Turn Right a Little"), "bracketright", odd_action_edit_town,
     can_turn, .value = 15, .detail = ODD_TOWN_EDIT(turn)},
    {"turn-left-a-little", N_("Turn Left a Little"), "bracketleft", odd_action_edit_town, can_turn,
     .value = -15, .detail = ODD_TOWN_EDIT(turn)},
    {"move-left", N_("Move Left"), "Left", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){-100, 0}},
    {"nudge-left", N_("Move Left a Little"), "<Shift>Left", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){-10, 0}},
    {"move-right", N_("Move Right"), "Right", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){100, 0}},
    {"nudge-right", N_("Move Right a Little"), "<Shift>Right", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){10, 0}},
    {"move-up", N_("Move Up"), "Up", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){0, -100}},
    {"nudge-up", N_("Move Up a Little"), "<Shift>Up", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){0, -10}},
    {"move-down", N_("Move Down"), "Down", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){0, 100}},
    {"nudge-down", N_("Move Down a Little"), "<Shift>Down", nudge, odd_action_in_quarter,
     .detail = &(const OddPoint){0, 10}},
};

static const OddAction path_actions[] = {
    {"join-nodes", N_("Join the Nodes"), "j", odd_action_edit_town, has_two_nodes,
     .detail = ODD_TOWN_EDIT(join)},
    {"merge-nodes", N_("Merge the Nodes"), "<Shift>j", odd_action_edit_town, has_two_nodes,
     .detail = ODD_TOWN_EDIT(merge)},
    {"split-edge", N_("Split the Edge"), "x", odd_action_edit_town, has_one_edge,
     .detail = ODD_TOWN_EDIT(split)},
};

static const OddAction pin_actions[] = {
    {"pin", N_("Pinned"), "k", odd_action_edit_town, has_selection, is_pinned,
     .detail = ODD_TOWN_EDIT(toggle_pin)},
    {"pin-quarter", N_("Pin the Whole Quarter"), NULL, odd_action_edit_town, odd_action_in_quarter,
     .value = true, .detail = ODD_TOWN_EDIT(pin_quarter)},
    {"clear-pins", N_("Clear the Quarter’s Pins"), "<Shift>k", odd_action_edit_town,
     odd_action_in_quarter, .detail = ODD_TOWN_EDIT(pin_quarter)},
};

/* All the actions together would not fit on a screen. */
static const char *menu_for(const OddSelection *selection)
{
    if (selection->refs->len == 0)
        return "paste select-all | look-from-here | reroll-quarter rebuild-paths clear-pins "
               "empty-quarter";
    if (odd_selection_count(selection, ODD_LIST_AREAS) == selection->refs->len)
        return "unite subtract delete-point | " ODD_FILL_ACTIONS
               " | reroll-selection pin | copy delete";
    return "join-nodes merge-nodes split-edge unite subtract curved delete-point delete-door | "
           "cut copy paste duplicate delete save-to-library | group ungroup turn-right "
           "flip-horizontally | reroll-selection pin | look-from-here";
}

/* For what is under the pointer, which is selected first unless it is already. */
static void show_menu(OddPage *page)
{
    OddQuarterView *view = odd_quarter_editing_view(ODD_TOWN_PAGE(page));
    OddDocument *document = odd_page_document(page);
    const OddSelection *present = odd_document_selection(document);
    if (!present->quarter)
        return;
    OddRef ref;
    const OddGesture *gesture = odd_canvas_gesture(odd_page_canvas(page));
    bool found =
        odd_pick_at(odd_town_document_quarter(document), odd_pickable_lists(&view->settings),
                    gesture->at, gesture->pixel, &ref);
    if (!found || !odd_selection_has(present, ref)) {
        OddSelection *selection = odd_selection_new(present->quarter);
        if (found)
            odd_selection_set(selection, ref, true);
        odd_selection_add_groups(selection, odd_town_document_quarter(document));
        odd_document_select(document, selection);
    }
    odd_page_show_menu(page, menu_for(odd_document_selection(document)));
}

void odd_selection_actions_add(OddTownPage *town_page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Selection"), selection_actions),
        ODD_ACTION_TABLE(N_("Path-Graph"), path_actions),
        ODD_ACTION_TABLE(N_("Pins"), pin_actions),
    };
    OddPage *page = ODD_PAGE(town_page);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], odd_quarter_editing_view(town_page));
    g_signal_connect_swapped(odd_page_canvas(page), "context", G_CALLBACK(show_menu), page);
}
