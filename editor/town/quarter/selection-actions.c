#include "editor/town/quarter/selection-actions.h"

#include "editor/document/town/clipboard.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/town/quarter/quarter-editing.h"
#include "shared/base/i18n.h"
#include "shared/draw/shapes.h"

#define PAN_PIXELS_PER_CM 0.6 /* so that an arrow key pans by 60 pixels */

enum {
    DUPLICATE_OFFSET = 200 /* centimetres, unless the grid says otherwise */
};

static OddQuarterView *view_of(const OddActionContext *context)
{
    return context->data;
}

static const OddSelection *selection_of(const OddActionContext *context)
{
    return odd_town_document_selection(context->document);
}

static OddRef ref_at(const OddActionContext *context, guint index)
{
    return g_array_index(selection_of(context)->refs, OddRef, index);
}

static bool in_quarter(const OddActionContext *context)
{
    return selection_of(context)->quarter != 0;
}

static bool has_selection(const OddActionContext *context)
{
    return odd_action_in_quarter(context) && selection_of(context)->refs->len;
}

/* A selection is sorted, and gates come first. */
static bool has_more_than_gates(const OddActionContext *context)
{
    return has_selection(context) &&
           ref_at(context, selection_of(context)->refs->len - 1).list != ODD_LIST_GATES;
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
    return in_quarter(context) && selection_of(context)->refs->len &&
           odd_selection_is_pinned(selection_of(context),
                                   odd_town_document_quarter(context->document));
}

/* Runs the command that is the action's `detail`. */
typedef struct {
    bool (*run)(const OddActionContext *context, OddTownDraft *draft, GError **error);
} Edit;

static void edit(const OddActionContext *context)
{
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(context->page));
    OddTownDraft *draft = odd_town_document_draft(context->document);
    ((const Edit *)context->action->detail)->run(context, draft, &error);
    odd_page_conclude(context->page, draft, error);
}

#define EDIT(function) (&(const Edit){function})

static bool delete_selection(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    return odd_command_delete(draft, error);
}

static bool duplicate(const OddActionContext *context, OddTownDraft *draft, GError **error)
{
    const OddToolContext *tools = &view_of(context)->tools;
    OddCm by = tools->snaps ? tools->step : DUPLICATE_OFFSET;
    return odd_command_duplicate(draft, (OddPoint){by, by}, error);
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
    return odd_command_split(draft, ref_at(context, 0).id, ref_at(context, 0).other, middle, error);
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
    const OddToolContext *tools = &view_of(context)->tools;
    if (tools->snaps && ABS(by.x + by.y) == 100)
        by = (OddPoint){by.x / 100 * tools->step, by.y / 100 * tools->step};
    GError *error = NULL;
    OddTownDraft *draft = odd_town_document_draft(context->document);
    odd_command_move(draft, by, &error);
    odd_page_conclude(context->page, draft, error);
}

static GdkClipboard *clipboard_of(const OddActionContext *context)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(context->page));
}

static void copy(const OddActionContext *context)
{
    g_autofree char *text =
        odd_selection_to_text(selection_of(context), odd_town_document_quarter(context->document));
    if (text)
        gdk_clipboard_set_text(clipboard_of(context), text);
}

static void cut(const OddActionContext *context)
{
    copy(context);
    edit(context);
}

typedef struct {
    OddPage *page; /* a reference */
    OddId quarter;
    bool has_place;
    OddPoint at;
} Paste;

static void finish_paste(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autofree Paste *paste = data;
    g_autoptr(OddPage) page = paste->page;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    OddDocument *document = odd_page_document(page);
    if (!gtk_widget_get_root(GTK_WIDGET(page)) ||
        odd_town_document_selection(document)->quarter != paste->quarter)
        return;
    if (!text) {
        odd_page_notify(page, _("There is nothing to paste."));
        return;
    }
    GError *error = NULL;
    odd_canvas_cancel(odd_page_canvas(page));
    OddTownDraft *draft = odd_town_document_draft(document);
    odd_command_paste(draft, text, paste->has_place ? &paste->at : NULL, &error);
    odd_page_conclude(page, draft, error);
}

/* Where the pointer is or, if a menu has taken it, was. */
static void start_paste(const OddActionContext *context)
{
    OddVec at = odd_canvas_gesture(odd_page_canvas(context->page))->at;
    OddBounds quarter = {.max =
                             odd_point_metres(odd_town_document_quarter(context->document)->size)};
    OddToolContext tools = view_of(context)->tools;
    tools.gesture.control = false; /* that of Ctrl+V is not meant to reverse snapping */
    Paste *paste = g_new(Paste, 1);
    *paste =
        (Paste){g_object_ref(context->page), selection_of(context)->quarter,
                context->action->value && odd_bounds_hold(quarter, at), odd_tool_round(&tools, at)};
    gdk_clipboard_read_text_async(clipboard_of(context), NULL, finish_paste, paste);
}

static void select_all(const OddActionContext *context)
{
    OddSelection *selection = odd_selection_new(selection_of(context)->quarter);
    OddBounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    odd_pick_within(odd_town_document_quarter(context->document),
                    odd_quarter_view_pickable(view_of(context)), everywhere, selection);
    odd_town_document_select(context->document, selection);
}

/* Gives up one thing: the drag, else the tool, else the selection. */
static void escape(const OddActionContext *context)
{
    if (odd_canvas_cancel(odd_page_canvas(context->page)))
        return;
    if (view_of(context)->tools.tool != &odd_select_tool)
        odd_quarter_editing_set_tool(ODD_TOWN_PAGE(context->page), &odd_select_tool);
    else
        odd_town_document_select(context->document,
                                 odd_selection_new(selection_of(context)->quarter));
}

static const OddAction selection_actions[] = {
    {"select-all", N_("Select All"), "<Control>a", select_all, odd_action_in_quarter},
    {"escape", N_("Cancel or Deselect"), "Escape", escape, in_quarter},
    {"cut", N_("Cut"), "<Control>x", cut, has_more_than_gates, .detail = EDIT(delete_selection)},
    {"copy", N_("Copy"), "<Control>c", copy, has_more_than_gates},
    {"paste", N_("Paste"), "<Control>v", start_paste, odd_action_in_quarter, .value = true},
    {"paste-in-place", N_("Paste in Place"), "<Control><Shift>v", start_paste,
     odd_action_in_quarter},
    {"duplicate", N_("Duplicate"), "<Control>d", edit, has_more_than_gates,
     .detail = EDIT(duplicate)},
    {"delete", N_("Delete"), "Delete KP_Delete BackSpace", edit, has_selection,
     .detail = EDIT(delete_selection)},
    {"turn-right", N_("Turn Right"), "r", edit, can_turn, .value = 90, .detail = EDIT(turn)},
    {"turn-left", N_("Turn Left"), "<Shift>r", edit, can_turn, .value = -90, .detail = EDIT(turn)},
    {"turn-right-a-little", N_("Turn Right a Little"), "bracketright", edit, can_turn, .value = 15,
     .detail = EDIT(turn)},
    {"turn-left-a-little", N_("Turn Left a Little"), "bracketleft", edit, can_turn, .value = -15,
     .detail = EDIT(turn)},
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
    {"join-nodes", N_("Join the Nodes"), "j", edit, has_two_nodes, .detail = EDIT(join)},
    {"merge-nodes", N_("Merge the Nodes"), "<Shift>j", edit, has_two_nodes, .detail = EDIT(merge)},
    {"split-edge", N_("Split the Edge"), "x", edit, has_one_edge, .detail = EDIT(split)},
};

static const OddAction pin_actions[] = {
    {"pin", N_("Pinned"), "k", edit, has_selection, is_pinned, .detail = EDIT(toggle_pin)},
    {"pin-quarter", N_("Pin the Whole Quarter"), NULL, edit, odd_action_in_quarter, .value = true,
     .detail = EDIT(pin_quarter)},
    {"clear-pins", N_("Clear the Quarter’s Pins"), "<Shift>k", edit, odd_action_in_quarter,
     .detail = EDIT(pin_quarter)},
};

/* For what is under the pointer, which is selected first unless it is already. */
static void show_menu(OddPage *page)
{
    OddQuarterView *view = odd_quarter_editing_view(ODD_TOWN_PAGE(page));
    OddDocument *document = odd_page_document(page);
    const OddSelection *present = odd_town_document_selection(document);
    if (!present->quarter)
        return;
    OddRef ref;
    bool found = odd_tool_pick(&view->tools, ODD_ALL_LISTS, &ref);
    if (!found || !odd_selection_has(present, ref)) {
        OddSelection *selection = odd_selection_new(present->quarter);
        if (found)
            odd_selection_set(selection, ref, true);
        odd_town_document_select(document, selection);
    }
    odd_page_show_menu(
        page, found
                  ? "join-nodes merge-nodes split-edge | cut copy paste duplicate "
                    "delete | turn-right turn-left | pin | look-from-here"
                  : "paste select-all | look-from-here | reroll-quarter rebuild-paths clear-pins");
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
