#include "editor/document/town/quarter-commands.h"

#include "editor/document/town/doors.h"
#include "editor/document/town/editing.h"
#include "editor/document/town/field-value.h"
#include "editor/document/town/tracing.h"
#include "generator/quarter/draft.h"
#include "generator/quarter/gate-place.h"
#include "generator/quarter/gate-street.h"
#include "generator/quarter/refit.h"
#include "generator/town/generate.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/town/check.h"
#include "shared/town/gate.h"
#include "shared/town/problem-words.h"

enum {
    SMALLEST_SIDE = 2000 /* to which a quarter can be shrunk, in centimetres */
};

static OddGate *find_gate(const OddQuarter *quarter, OddId id)
{
    return (OddGate *)odd_ref_find((OddRef){ODD_LIST_GATES, id}, quarter);
}

static bool require_place(const OddQuarter *quarter, const OddGate *place, GError **error)
{
    if (place->is_door && !odd_edit_require_inside(quarter, place->at, error))
        return false;
    g_autoptr(OddQuarter) rim = odd_quarter_new(quarter->id, NULL, quarter->size);
    ODD_EACH (const OddGate, other, quarter->gates)
        if (other->id != place->id)
            odd_quarter_append(rim, ODD_LIST_GATES, &other->object);
    return odd_gate_require_place(rim, place, error);
}

static void set_place(OddGate *gate, const OddGate *place)
{
    gate->side = place->side;
    gate->offset = place->offset;
    gate->at = place->at;
    gate->azimuth = place->azimuth;
    gate->width = place->width;
}

/* Moves a gate that the quarter at `index` has, and that alone. */
static bool move_gate(OddTownDraft *draft, guint index, const OddGate *place, GError **error)
{
    g_autoptr(OddQuarter) before = odd_quarter_ref(odd_town_quarter(draft->town, index));
    if (odd_gate_same_place(find_gate(before, place->id), place))
        return true;
    if (!require_place(before, place, error))
        return false;

    OddQuarter *quarter = odd_town_edit_quarter(draft->town, index);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    OddGate *gate = find_gate(quarter, place->id);
    if (gate->is_door || odd_quarter_is_frozen(quarter)) {
        OddGateFrame was = odd_gate_frame(quarter, gate);
        set_place(gate, place);
        odd_edit_bring_node(draft, quarter, gate, was);
        gate->pinned |= gate->is_door && place->pinned;
        return odd_edit_require_room(quarter, 0, error) &&
               odd_edit_open_way(draft, quarter, before, place->id, error);
    }
    odd_withdraw_gate_street(quarter, gate);
    set_place(gate, place);
    odd_lay_gate_street(quarter, gate, &options);
    if (draft->is_rough)
        return true;
    gate->node = 0;
    return odd_quarter_refit(quarter, before, NULL, &options, error);
}

static bool widen_far_gate(OddTownDraft *draft, OddLinkEnd far, OddCm width, GError **error)
{
    const OddGate *gate = odd_town_find_gate(draft->town, far);
    if (!gate)
        return true;
    int index = odd_town_find_quarter(draft->town, far.quarter);
    OddGate place = *gate;
    place.width = width;
    if (move_gate(draft, index, &place, error))
        return true;
    g_prefix_error(error, _("At the link's other end, in “%s”: "),
                   odd_town_quarter(draft->town, index)->name);
    return false;
}

bool odd_command_place_gate(OddTownDraft *draft, const OddGate *place, GError **error)
{
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    const OddGate *old = find_gate(before, place->id);
    if (!old)
        return odd_fail(error, ODD_ERROR_INVALID, _("Quarter %d has no gate %d."), before->id,
                        place->id);
    g_assert(place->is_door == old->is_door);
    OddGate wanted = *old;
    set_place(&wanted, place);
    wanted.pinned = true;
    if (!odd_object_check_fields(ODD_LIST_GATES, &wanted.object, error) ||
        !move_gate(draft, odd_town_find_quarter(draft->town, before->id), &wanted, error))
        return false;
    if (!odd_gate_same_place(old, &wanted))
        find_gate(odd_town_draft_quarter(draft), wanted.id)->pinned = true;

    ODD_EACH (const OddLink, link, draft->town->links) {
        bool is_a = link->a.quarter == before->id && link->a.gate == wanted.id;
        bool is_b = link->b.quarter == before->id && link->b.gate == wanted.id;
        if ((is_a || is_b) && !widen_far_gate(draft, is_a ? link->b : link->a, wanted.width, error))
            return false;
    }
    odd_edit_prune_selection(draft);
    if (old->width == wanted.width)
        draft->label = old->is_door ? _("Move Door") : _("Move Gate");
    else
        draft->label = old->is_door ? _("Change Door") : _("Change Gate");
    return true;
}

static bool require_side(gint64 length, OddCm old, GError **error)
{
    OddCm least = MIN(SMALLEST_SIDE, old);
    return (length >= least && length <= odd_cm(ODD_MAX_QUARTER_METRES)) ||
           odd_fail(error, ODD_ERROR_LIMIT, _("A quarter's side must be from %.10g to %d m."),
                    odd_metres(least), ODD_MAX_QUARTER_METRES);
}

bool odd_command_resize_quarter(OddTownDraft *draft, OddPoint min, OddPoint max, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddPoint size = quarter->size;
    if (quarter->pattern == ODD_PATTERN_IMPORTED)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s is a real place, and keeps its size so as to fit its neighbours."),
                        quarter->name);
    if (!require_side((gint64)max.x - min.x, size.x, error) ||
        !require_side((gint64)max.y - min.y, size.y, error))
        return false;
    if (min.x >= size.x || min.y >= size.y || max.x <= 0 || max.y <= 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("Some of the quarter's ground must be kept."));

    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    const OddCm outward[] = {-min.y, max.x - size.x, max.y - size.y, -min.x};
    /* Sides that go outward go first, and so make room for the gates of the others. */
    for (int growing = 1; growing >= 0; growing--) {
        for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
            if ((outward[side] > 0) != growing)
                continue;
            if (!odd_edit_may_refit(draft, quarter))
                odd_quarter_move_bare_side(quarter, side, outward[side]);
            else if (!odd_quarter_move_side(quarter, side, outward[side], &options, error))
                return false;
        }
    }
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            if (!odd_object_check_fields(list, odd_quarter_object(quarter, list, i), error))
                return false;
    odd_edit_prune_selection(draft);
    if (odd_draft_tracing(draft)) {
        OddTracing tracing = *odd_draft_tracing(draft);
        tracing.at = (OddPoint){tracing.at.x - min.x, tracing.at.y - min.y};
        odd_command_trace(draft, tracing, NULL);
    }
    draft->label = _("Resize Quarter");
    return true;
}

/* The generator's reason gives ids. If two pins clash already, that says more. */
static void blame_pins(const OddTown *town, const OddQuarter *quarter, GError **error)
{
    if (!error || !g_error_matches(*error, ODD_ERROR, ODD_ERROR_UNSOUND))
        return;
    g_autoptr(GArray) problems = odd_quarter_check(quarter);
    ODD_EACH (const OddProblem, problem, problems) {
        if (!odd_problem_names_only_pins(quarter, problem))
            continue;
        g_autofree char *words = odd_problem_in_words(problem, town, quarter);
        g_clear_error(error);
        g_set_error(error, ODD_ERROR, ODD_ERROR_UNSOUND,
                    _("Nothing was rerolled, because pinned things clash. %s Choose Fix All, and "
                      "reroll again."),
                    words);
        return;
    }
}

bool odd_command_reroll(OddTownDraft *draft, guint64 seed, OddStage from, GError **error)
{
    static const char *const labels[ODD_N_STAGES] = {N_("Reroll Quarter"), N_("Reroll Buildings"),
                                                     N_("Reroll Items"), N_("Reroll Paths")};
    OddGenerateControl control = {.jobs = 1};
    g_autoptr(OddQuarter) before = odd_edit_begin(draft);
    if (before->pattern == ODD_PATTERN_IMPORTED && from == ODD_STAGE_STREETS)
        from = ODD_STAGE_ITEMS;
    if (!odd_edit_require_generated(before, from, error))
        return false;
    if (!odd_town_regenerate(draft->town, seed, draft->selection->quarter, from, &control, error)) {
        blame_pins(draft->town, before, error);
        return false;
    }
    odd_edit_keep_pinned_selected(draft);
    draft->label = _(labels[from]);
    return true;
}

bool odd_command_empty_quarter(OddTownDraft *draft, GError **error)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    OddBuildOptions options = odd_edit_options(draft->town, quarter);
    if (!odd_quarter_empty(quarter, &options, error))
        return false;
    /* Without a seed it would count as made by hand, and no pattern would build in it. */
    quarter->has_seed = true;
    odd_selection_clear(draft->selection);
    draft->label = _("Empty Quarter");
    return true;
}

void odd_command_pin_quarter(OddTownDraft *draft, bool pinned)
{
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    for (OddList list = 0; list < ODD_LIST_EDGES; list++)
        for (guint i = 0; i < quarter->lists[list]->len; i++)
            odd_quarter_object(quarter, list, i)->pinned = pinned;
    draft->label = pinned ? _("Pin Everything") : _("Clear All Pins");
}
