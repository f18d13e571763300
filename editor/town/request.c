#include "editor/town/request.h"

#include "editor/document/town/fixes.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/region-commands.h"
#include "editor/document/town/town-document.h"
#include "editor/frame/slow-edit.h"
#include "shared/base/i18n.h"

/* The most that is done at once. An ordinary quarter has some 600 objects. */
enum {
    QUICK_OBJECTS = 3000, /* in the quarters that are rebuilt */
    QUICK_QUARTERS = 300, /* in a town whose paths a deletion has to follow */
    QUICK_DELETIONS = 3,
    QUICK_SIDE = 400 * 100 /* of a resized quarter */
};

/* The ids of the quarters that a request concerns. */
static GArray *list_quarters(const OddTownRequest *request, const OddSelection *selection)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(OddId));
    if (request->from)
        g_array_append_vals(ids, (OddId[]){request->from, request->to}, request->to ? 2 : 1);
    else if (selection->quarter)
        g_array_append_val(ids, selection->quarter);
    else
        ODD_EACH (const OddRef, ref, selection->refs)
            if (ref->list == ODD_GRAPH_QUARTERS)
                g_array_append_val(ids, ref->id);
    return ids;
}

static bool is_quick(const OddTownRequest *request, const OddTownDraft *draft)
{
    g_autoptr(GArray) ids = list_quarters(request, draft->selection);
    guint objects = 0;
    ODD_EACH (const OddId, id, ids) {
        int index = odd_town_find_quarter(draft->town, *id);
        if (index >= 0)
            objects += odd_quarter_count_objects(odd_town_quarter(draft->town, (guint)index));
    }
    if ((request->kind == ODD_REQUEST_DELETE || request->kind == ODD_REQUEST_DOORS) &&
        (draft->town->quarters->len > QUICK_QUARTERS ||
         draft->selection->refs->len > QUICK_DELETIONS))
        return false;
    return request->kind != ODD_REQUEST_FIX && request->kind != ODD_REQUEST_FIX_ALL &&
           objects <= QUICK_OBJECTS && MAX(request->size.x, request->size.y) <= QUICK_SIDE;
}

static bool rebuild(const OddTownRequest *request, OddTownDraft *draft, GError **error)
{
    if (request->kind == ODD_REQUEST_RESTYLE)
        return odd_command_restyle(draft, draft->selection->quarter, request->style, error);
    if (request->kind == ODD_REQUEST_PATTERN)
        return odd_command_set_pattern(draft, draft->selection->quarter, request->pattern, error);
    if (request->kind == ODD_REQUEST_EMPTY)
        return odd_command_empty_quarter(draft, error);
    if (request->kind == ODD_REQUEST_REROLL && request->stage == ODD_STAGE_PATHS)
        return odd_command_rebuild_paths(draft, error);
    if (request->kind == ODD_REQUEST_REROLL)
        return odd_command_reroll(draft, g_random_int(), request->stage, error);
    return odd_command_resize_quarter(draft, (OddPoint){0, 0}, request->size, error);
}

/* Opens each quarter in the draft for its command, and then returns to where the user is. */
static bool rebuild_each(const OddTownRequest *request, OddTownDraft *draft, OddWork *work,
                         GError **error)
{
    if (draft->selection->quarter)
        return rebuild(request, draft, error);
    g_autoptr(GArray) ids = list_quarters(request, draft->selection);
    OddSelection *selection = draft->selection;
    bool ok = true;
    for (guint i = 0; ok && i < ids->len; i++) {
        draft->selection = odd_selection_new(g_array_index(ids, OddId, i));
        ok = rebuild(request, draft, error);
        odd_selection_free(draft->selection);
        if (ok && work) {
            odd_work_report(work, (i + 1.0) / ids->len);
            ok = !g_cancellable_set_error_if_cancelled(odd_work_cancellable(work), error);
        }
    }
    draft->selection = selection;
    return ok;
}

/* `work` is NULL on the main thread. */
static bool run(void *draft, const void *data, OddWork *work, GError **error)
{
    const OddTownRequest *request = data;
    const OddPoint *place = request->has_place ? &request->place : NULL;
    switch (request->kind) {
    case ODD_REQUEST_ADD:
        return odd_command_add_quarter(draft, request->from, place, error);
    case ODD_REQUEST_ADD_EMPTY:
        return odd_command_add_empty_quarter(draft, request->from, place, error);
    case ODD_REQUEST_LINK:
        if (!odd_command_link(draft, request->from, request->to, request->by_doors, error))
            return false;
        if (request->mirror)
            odd_command_set_mirror(draft, true);
        return true;
    case ODD_REQUEST_DOORS:
        return odd_command_set_doors(draft, request->by_doors, error);
    case ODD_REQUEST_DELETE:
        return odd_command_delete_in_graph(draft, error);
    case ODD_REQUEST_FIX:
        return odd_command_fix(draft, &request->problem, error);
    case ODD_REQUEST_FIX_ALL:
        return odd_command_fix_all(draft, error);
    case ODD_REQUEST_REROLL_SELECTION:
        return odd_command_reroll_selection(draft, g_random_int(), error);
    case ODD_REQUEST_FILL:
        return odd_command_fill(draft, request->style, error);
    default:
        return rebuild_each(request, draft, work, error);
    }
}

static void free_request(void *data)
{
    OddTownRequest *request = data;
    g_clear_pointer(&request->problem.message, g_ref_string_release);
    g_clear_pointer(&request->problem.english, g_ref_string_release);
    g_free(request);
}

void odd_town_request(OddPage *page, OddTownRequest request)
{
    g_autoptr(OddTownDraft) draft = odd_document_draft(odd_page_document(page));
    if (is_quick(&request, draft)) {
        GError *error = NULL;
        run(draft, &request, NULL, &error);
        odd_page_conclude(page, g_steal_pointer(&draft), error);
        return;
    }
    if (request.kind == ODD_REQUEST_FIX) {
        g_ref_string_acquire(request.problem.message);
        g_ref_string_acquire(request.problem.english);
    }
    odd_slow_edit_start(page, g_steal_pointer(&draft),
                        (OddSlowEdit){_("Rebuilding quarters"), run,
                                      g_memdup2(&request, sizeof request), free_request});
}
