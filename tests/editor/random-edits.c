#include "tests/editor/random-edits.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/forms/town-style.h"
#include "editor/document/town/alignment.h"
#include "editor/document/town/clipboard.h"
#include "editor/document/town/commands.h"
#include "editor/document/town/door-commands.h"
#include "editor/document/town/fixes.h"
#include "editor/document/town/graph-commands.h"
#include "editor/document/town/groups.h"
#include "editor/document/town/path-commands.h"
#include "editor/document/town/point-commands.h"
#include "editor/document/town/properties.h"
#include "editor/document/town/quarter-commands.h"
#include "editor/document/town/region-commands.h"
#include "editor/document/town/shape-commands.h"
#include "editor/document/town/symmetry.h"
#include "editor/document/town/tracing.h"
#include "shared/balance/move.h"
#include "shared/town/check.h"

enum {
    SPAN = 8000,       /* centimetres: within most quarters */
    MOST_QUARTERS = 4, /* which, like the next, keeps the town quick to write */
    MOST_LINKS = 5,
};

static const char *const texts[] = {"",     "tree", "“quoted\"\\\n", "1.50", "[1, {\"a\": null}]",
                                    "\"7\""};

static const char *random_text(OddRandom *random)
{
    return texts[odd_random_below(random, G_N_ELEMENTS(texts))];
}

static OddId random_quarter(const OddTownDraft *draft, OddRandom *random)
{
    return odd_town_quarter(draft->town, odd_random_below(random, draft->town->quarters->len))->id;
}

static OddPoint random_point(OddRandom *random, int low, int high)
{
    int x = odd_random_int(random, low, high);
    return (OddPoint){x, odd_random_int(random, low, high)};
}

static const OddObject *random_object(OddTownDraft *draft, OddRandom *random, OddList list)
{
    const OddQuarter *quarter = odd_town_draft_quarter(draft);
    guint count = quarter->lists[list]->len;
    return count ? odd_quarter_object(quarter, list, odd_random_below(random, count)) : NULL;
}

static bool select_some(OddTownDraft *draft, OddRandom *random, int most)
{
    for (int count = odd_random_int(random, 1, most); count > 0; count--) {
        OddList list = odd_random_below(random, ODD_N_LISTS);
        const OddObject *object = random_object(draft, random, list);
        if (object)
            odd_selection_set(draft->selection, odd_ref_of(list, object), true);
    }
    return draft->selection->refs->len > 0;
}

static bool move(OddTownDraft *draft, OddRandom *random)
{
    return select_some(draft, random, 5) &&
           odd_command_move(draft, random_point(random, -SPAN, SPAN), NULL);
}

static bool erase(OddTownDraft *draft, OddRandom *random)
{
    return select_some(draft, random, 3) && odd_command_delete(draft, NULL);
}

static bool pin(OddTownDraft *draft, OddRandom *random)
{
    select_some(draft, random, 5);
    odd_command_pin(draft, odd_random_chance(random, 0.5));
    return true;
}

static bool add(OddTownDraft *draft, OddRandom *random)
{
    OddList list = odd_random_int(random, ODD_LIST_STREETS, ODD_LIST_NODES);
    const OddObject *model = random_object(draft, random, list);
    return model && odd_command_add(draft, list, model, NULL);
}

static bool join(OddTownDraft *draft, OddRandom *random)
{
    const OddObject *a = random_object(draft, random, ODD_LIST_NODES);
    const OddObject *b = random_object(draft, random, ODD_LIST_NODES);
    return a && odd_command_join(draft, a->id, b->id, NULL);
}

static bool set_field(OddTownDraft *draft, OddRandom *random)
{
    if (!select_some(draft, random, 1))
        return false;
    const OddField *field =
        odd_object_fields(g_array_index(draft->selection->refs, OddRef, 0).list);
    for (guint skip = odd_random_below(random, 11); skip > 0 && field->key; skip--)
        field++;
    if (!field->key || !odd_field_is_editable(field))
        return false;

    int reach = odd_random_chance(random, 0.8) ? SPAN : G_MAXINT32 / 2;
    OddPoint numbers = random_point(random, -reach / 10, reach);
    OddFieldValue value = {{numbers.x, numbers.y}, random_text(random)};
    if (field->choices)
        value.numbers[0] = (int)odd_random_below(random, g_strv_length((char **)field->choices));
    else if (field->type == ODD_FIELD_OWN_COLOUR || field->type == ODD_FIELD_UNLESS)
        value.numbers[0] = numbers.y % 3 ? (int)(ODD_HAS_COLOUR | (numbers.x & 0xffffff)) : 0;
    return odd_command_set_field(draft, field, value, NULL);
}

static bool turn(OddTownDraft *draft, OddRandom *random)
{
    return select_some(draft, random, 3) &&
           odd_command_turn(draft, odd_random_int(random, -40000, 40000), NULL);
}

static bool reshape(OddTownDraft *draft, OddRandom *random)
{
    const OddObject *object = random_object(draft, random, ODD_LIST_STREETS);
    if (!object)
        return false;
    OddStreet shape = *(const OddStreet *)object;
    g_autoptr(GArray) bends = shape.via = shape.via ? g_array_copy(shape.via) : NULL;
    OddPoint *point = bends && odd_random_chance(random, 0.7)
                          ? &g_array_index(bends, OddPoint, odd_random_below(random, bends->len))
                          : &shape.to;
    *point = odd_random_chance(random, 0.2) ? shape.from : random_point(random, 0, SPAN);
    odd_selection_set(draft->selection, odd_ref_of(ODD_LIST_STREETS, object), true);
    return odd_command_reshape(draft, &shape.object, NULL);
}

static OddContour random_contour(OddRandom *random, bool is_closed)
{
    OddContour contour = odd_contour_new(is_closed, odd_random_chance(random, 0.3));
    OddVec middle = odd_point_metres(random_point(random, 0, SPAN / 2));
    for (int count = odd_random_int(random, 2, 4); count > 0; count--)
        odd_contour_append(
            &contour, odd_vec_add(middle, odd_point_metres(random_point(random, -1500, 1500))));
    return contour;
}

static OddPolygon *random_ground(OddRandom *random)
{
    g_auto(OddContour) contour = random_contour(random, true);
    return odd_contour_ground(&contour, NULL);
}

static bool draw_street(OddTownDraft *draft, OddRandom *random)
{
    g_auto(OddContour) contour = random_contour(random, odd_random_chance(random, 0.2));
    return odd_command_draw_street(draft, &(OddStreet){.width = 400}, &contour, NULL);
}

static bool draw_shape(OddTownDraft *draft, OddRandom *random)
{
    OddList list = odd_random_int(random, ODD_LIST_SOLIDS, ODD_LIST_AREAS);
    const OddObject *model = random_object(draft, random, list);
    g_autoptr(OddPolygon) ground = random_ground(random);
    return model && ground && odd_command_draw_shape(draft, list, model, ground, NULL);
}

/* A street, a solid or an area, which it selects. */
static const OddObject *select_contoured(OddTownDraft *draft, OddRandom *random, OddList *list)
{
    *list = odd_random_int(random, ODD_LIST_STREETS, ODD_LIST_AREAS);
    const OddObject *object = random_object(draft, random, *list);
    if (object)
        odd_selection_set(draft->selection, odd_ref_of(*list, object), true);
    return object;
}

static bool edit_points(OddTownDraft *draft, OddRandom *random)
{
    OddList list;
    const OddObject *object = select_contoured(draft, random, &list);
    if (!object)
        return false;
    g_auto(OddContour) contour = odd_object_contour(odd_town_draft_quarter(draft), list, object);
    guint index = odd_random_below(random, odd_contour_count(&contour) - 1);
    OddPoint by = random_point(random, -300, 300);
    OddPoint to =
        odd_point_cm(odd_vec_add(*odd_contour_point(&contour, index), odd_point_metres(by)));
    draft->holds_junctions = true;
    switch (odd_random_below(random, 5)) {
    case 0:
        return odd_command_move_point(draft, index, to, NULL);
    case 1:
        return odd_command_move_side(draft, index, by, NULL);
    case 2:
        return odd_command_insert_point(draft, index, to, NULL);
    case 3:
        return odd_command_delete_point(draft, index, NULL);
    default:
        return odd_command_curve_streets(draft, !contour.is_curved, NULL);
    }
}

/* With a copy that overlaps it. */
static bool combine(OddTownDraft *draft, OddRandom *random)
{
    OddList list;
    const OddObject *object = select_contoured(draft, random, &list);
    if (!object)
        return false;
    OddRef ref = odd_ref_of(list, object);
    if (!odd_command_add(draft, list, object, NULL) ||
        !odd_command_move(draft, random_point(random, -20, 20), NULL) ||
        !odd_ref_find(ref, odd_town_draft_quarter(draft)))
        return false;
    odd_selection_set(draft->selection, ref, true);
    return (odd_random_chance(random, 0.5) ? odd_command_unite : odd_command_subtract)(draft, NULL);
}

static bool cut_out(OddTownDraft *draft, OddRandom *random)
{
    g_autoptr(OddPolygon) ground = random_ground(random);
    return ground && odd_command_cut_out(draft, ground, G_MAXUINT, NULL);
}

static bool split_along(OddTownDraft *draft, OddRandom *random)
{
    g_auto(OddContour) line = random_contour(random, false);
    return odd_command_split_along(draft, odd_polygon_ring(line.rings, 0), G_MAXUINT, NULL);
}

static OddId random_destination(const OddTownDraft *draft, OddRandom *random)
{
    return draft->town->quarters->len < MOST_QUARTERS && odd_random_chance(random, 0.3)
               ? ODD_NEW_QUARTER
               : random_quarter(draft, random);
}

static bool add_door(OddTownDraft *draft, OddRandom *random)
{
    OddGate door = {.at = random_point(random, 0, SPAN / 2), .width = 240, .height = 300};
    door.azimuth = odd_random_int(random, 0, 35999);
    return draft->town->links->len <= MOST_LINKS &&
           odd_command_add_door(draft, &door, random_destination(draft, random), NULL);
}

static bool edit_door(OddTownDraft *draft, OddRandom *random)
{
    const OddObject *gate = random_object(draft, random, ODD_LIST_GATES);
    if (gate)
        odd_selection_set(draft->selection, odd_ref_of(ODD_LIST_GATES, gate), true);
    return odd_random_chance(random, 0.5)
               ? odd_command_delete_door(draft, NULL)
               : odd_command_lead_door(draft, random_destination(draft, random), NULL);
}

static bool duplicate(OddTownDraft *draft, OddRandom *random)
{
    select_some(draft, random, 4);
    g_autofree char *text = odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft));
    OddClipPlace beside = {odd_point_metres(random_point(random, -500, 500)), true};
    return text && odd_command_paste(draft, text, beside, NULL);
}

static bool paste(OddTownDraft *draft, OddRandom *random)
{
    select_some(draft, random, 4);
    g_autofree char *text = odd_selection_to_text(draft->selection, odd_town_draft_quarter(draft));
    odd_selection_clear(draft->selection);
    draft->selection->quarter = random_quarter(draft, random);
    OddPoint at = random_point(random, -SPAN, 2 * SPAN);
    return text && odd_command_paste(draft, text, (OddClipPlace){odd_point_metres(at)}, NULL);
}

static bool edit_property(OddTownDraft *draft, OddRandom *random)
{
    if (odd_random_chance(random, 0.5))
        select_some(draft, random, 2);
    else if (odd_random_chance(random, 0.5))
        draft->selection->quarter = 0;
    OddPropertyEdit edit = {odd_random_int(random, ODD_PROPERTY_SET, ODD_PROPERTY_REMOVE)};
    edit.key = random_text(random);
    edit.text = random_text(random);
    return odd_command_edit_property(draft, edit, NULL);
}

static bool merge(OddTownDraft *draft, OddRandom *random)
{
    const OddEdge *edge = (const OddEdge *)random_object(draft, random, ODD_LIST_EDGES);
    return edge && odd_command_merge(draft, edge->a, edge->b, NULL);
}

static bool split(OddTownDraft *draft, OddRandom *random)
{
    const OddEdge *edge = (const OddEdge *)random_object(draft, random, ODD_LIST_EDGES);
    return edge && odd_command_split(draft, edge->a, edge->b, random_point(random, 0, SPAN), NULL);
}

static bool place_gate(OddTownDraft *draft, OddRandom *random)
{
    const OddObject *gate = random_object(draft, random, ODD_LIST_GATES);
    if (!gate)
        return false;
    OddGate place = *(const OddGate *)gate;
    place.side = odd_random_int(random, ODD_NORTH, ODD_WEST);
    place.offset = odd_random_int(random, 0, SPAN);
    place.at = random_point(random, 0, SPAN / 2);
    place.azimuth = odd_random_int(random, -40000, 40000);
    place.width = odd_random_int(random, 50, 1500);
    return odd_command_place_gate(draft, &place, NULL);
}

static bool resize(OddTownDraft *draft, OddRandom *random)
{
    OddPoint min = random_point(random, -1500, 500);
    return odd_command_resize_quarter(draft, min, random_point(random, SPAN - 1000, SPAN + 2000),
                                      NULL);
}

static bool pin_quarter(OddTownDraft *draft, OddRandom *random)
{
    odd_command_pin_quarter(draft, odd_random_chance(random, 0.1));
    return true;
}

static bool reroll(OddTownDraft *draft, OddRandom *random)
{
    OddStage from = odd_random_chance(random, 0.5) ? 0 : odd_random_below(random, ODD_N_STAGES);
    return odd_command_reroll(draft, odd_random_next(random), from, NULL);
}

static bool reroll_afresh(OddTownDraft *draft, OddRandom *random)
{
    odd_command_pin_quarter(draft, false);
    return reroll(draft, random);
}

static bool rebuild_paths(OddTownDraft *draft, OddRandom *random)
{
    return odd_command_rebuild_paths(draft, NULL);
}

static bool fix(OddTownDraft *draft, OddRandom *random)
{
    g_autoptr(GArray) problems = odd_town_check(draft->town);
    guint index = problems->len ? odd_random_below(random, problems->len) : 0;
    return problems->len &&
           odd_command_fix(draft, &g_array_index(problems, OddProblem, index), NULL);
}

static bool fix_all(OddTownDraft *draft, OddRandom *random)
{
    return odd_random_chance(random, 0.3) && odd_command_fix_all(draft, NULL);
}

static bool arrange(OddTownDraft *draft, OddRandom *random)
{
    int choice = odd_random_int(random, ODD_ALIGN_LEFT, ODD_ALIGN_BOTTOM);
    if (!select_some(draft, random, 5))
        return false;
    if (odd_random_chance(random, 0.3))
        return odd_command_flip(draft, choice % 2, NULL);
    return odd_random_chance(random, 0.5) ? odd_command_distribute(draft, choice % 2, NULL)
                                          : odd_command_align(draft, choice, NULL);
}

static bool group(OddTownDraft *draft, OddRandom *random)
{
    select_some(draft, random, 4);
    odd_selection_add_groups(draft->selection, odd_town_draft_quarter(draft));
    if (odd_random_chance(random, 0.3))
        return odd_command_name(draft, random_text(random), NULL);
    return odd_random_chance(random, 0.7) ? odd_command_group(draft, NULL)
                                          : odd_command_ungroup(draft, NULL);
}

/* Twins follow though they are pinned, so the switch is on only for the one edit. */
static bool edit_both_sides(OddTownDraft *draft, OddRandom *random)
{
    static bool (*const edits[])(OddTownDraft *, OddRandom *) = {move, turn,  reshape,
                                                                 add,  erase, reroll};
    OddQuarterSymmetry symmetry =
        odd_random_int(random, ODD_QUARTER_LEFT_RIGHT, ODD_QUARTER_HALF_TURN);
    return odd_command_set_quarter_symmetry(draft, symmetry, NULL) &&
           edits[odd_random_below(random, G_N_ELEMENTS(edits))](draft, random) &&
           odd_command_set_quarter_symmetry(draft, ODD_QUARTER_ASYMMETRIC, NULL);
}

static bool reroll_part(OddTownDraft *draft, OddRandom *random)
{
    select_some(draft, random, 5);
    return odd_random_chance(random, 0.5)
               ? odd_command_fill(draft, odd_style_names[odd_random_below(random, 3)], NULL)
               : odd_command_reroll_selection(draft, odd_random_next(random), NULL);
}

static bool select_in_graph(OddTownDraft *draft, OddRandom *random, OddGraphPart part)
{
    const GArray *links = draft->town->links;
    if (part == ODD_GRAPH_LINKS && links->len == 0)
        return false;
    OddId id = part == ODD_GRAPH_QUARTERS
                   ? draft->selection->quarter
                   : g_array_index(links, OddLink, odd_random_below(random, links->len)).id;
    odd_selection_free(draft->selection);
    draft->selection = odd_graph_selection_new(part, id);
    return true;
}

static bool drag_quarter(OddTownDraft *draft, OddRandom *random)
{
    select_in_graph(draft, random, ODD_GRAPH_QUARTERS);
    odd_command_move_quarters(draft, random_point(random, -200, 200));
    return true;
}

static bool add_quarter(OddTownDraft *draft, OddRandom *random)
{
    return draft->town->quarters->len < MOST_QUARTERS &&
           odd_command_add_quarter(draft, draft->selection->quarter, NULL, NULL);
}

static bool add_empty_quarter(OddTownDraft *draft, OddRandom *random)
{
    return draft->town->quarters->len < MOST_QUARTERS &&
           odd_command_add_empty_quarter(draft, draft->selection->quarter, NULL, NULL);
}

static bool empty_quarter(OddTownDraft *draft, OddRandom *random)
{
    return odd_command_empty_quarter(draft, NULL);
}

static bool delete_quarter(OddTownDraft *draft, OddRandom *random)
{
    return select_in_graph(draft, random, ODD_GRAPH_QUARTERS) &&
           odd_command_delete_in_graph(draft, NULL);
}

static bool add_link(OddTownDraft *draft, OddRandom *random)
{
    bool by_doors = odd_random_chance(random, 0.5);
    return draft->town->links->len < MOST_LINKS &&
           odd_command_link(draft, draft->selection->quarter, random_quarter(draft, random),
                            by_doors, NULL);
}

static bool delete_link(OddTownDraft *draft, OddRandom *random)
{
    return select_in_graph(draft, random, ODD_GRAPH_LINKS) &&
           odd_command_delete_in_graph(draft, NULL);
}

static bool set_mirror(OddTownDraft *draft, OddRandom *random)
{
    if (!select_in_graph(draft, random, ODD_GRAPH_LINKS))
        return false;
    odd_command_set_mirror(draft, odd_random_chance(random, 0.5));
    return true;
}

static bool set_doors(OddTownDraft *draft, OddRandom *random)
{
    return select_in_graph(draft, random, ODD_GRAPH_LINKS) &&
           odd_command_set_doors(draft, odd_random_chance(random, 0.5), NULL);
}

static bool set_credit(OddTownDraft *draft, OddRandom *random)
{
    odd_command_set_credit(draft, random_text(random));
    return true;
}

static bool set_pattern(OddTownDraft *draft, OddRandom *random)
{
    OddPattern pattern = odd_random_int(random, ODD_PATTERN_RING_ROAD, ODD_PATTERN_NONE);
    return odd_command_set_pattern(draft, draft->selection->quarter, pattern, NULL);
}

static bool rename_one(OddTownDraft *draft, OddRandom *random)
{
    const char *name = random_text(random);
    return odd_random_chance(random, 0.3)
               ? odd_command_rename_town(draft, name, NULL)
               : odd_command_rename_quarter(draft, draft->selection->quarter, name, NULL);
}

static bool restyle(OddTownDraft *draft, OddRandom *random)
{
    guint style = odd_random_below(random, g_strv_length((char **)odd_style_names));
    return odd_command_restyle(draft, draft->selection->quarter, odd_style_names[style], NULL);
}

/* The quarter's style, with another road. */
static bool use_style(OddTownDraft *draft, OddRandom *random)
{
    const OddStyle *old = odd_town_draft_style(draft);
    g_autoptr(OddDocument) document = odd_form_document_new_style(old, old->name);
    void *form = odd_document_draft(document);
    odd_form_command(form, &odd_form_document_host, ODD_FORM_SET, "road",
                     odd_random_chance(random, 0.5) ? "5" : "6.5", NULL);
    odd_document_commit(document, form);
    g_autoptr(OddStyle) style =
        odd_style_read(odd_form_document_content(document)->text, "", NULL, NULL);
    odd_command_store_style(draft, style);
    return odd_random_chance(random, 0.7) || odd_command_use_style(draft, style, NULL, NULL);
}

static bool set_start(OddTownDraft *draft, OddRandom *random)
{
    OddSide side = odd_random_chance(random, 0.5) ? ODD_BLUE : ODD_YELLOW;
    return odd_command_set_start(draft, side, draft->selection->quarter, NULL);
}

static bool trace(OddTownDraft *draft, OddRandom *random)
{
    OddTracing tracing = odd_tracing_fitted(odd_town_draft_quarter(draft), "/plans/old.png", 0.5);
    tracing.at = random_point(random, -SPAN, SPAN);
    tracing.hidden = odd_random_chance(random, 0.5);
    odd_command_trace(draft, tracing, "Trace");
    return true;
}

static bool remove_tracing(OddTownDraft *draft, OddRandom *random)
{
    odd_command_remove_tracing(draft, draft->selection->quarter);
    return true;
}

static bool make_fair(OddTownDraft *draft, OddRandom *random)
{
    const OddObject *item = random_object(draft, random, ODD_LIST_ITEMS);
    if (!item || item->pinned)
        return false;
    OddMove move = {ODD_MOVE_GUN_BOX,
                    ODD_BLUE,
                    item->id,
                    {draft->selection->quarter},
                    {random_quarter(draft, random)}};
    move.to.at = random_point(random, 0, SPAN);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof move);
    g_array_append_val(moves, move);
    odd_selection_clear(draft->selection);
    odd_moves_apply_to_town(moves, draft->town);
    draft->label = "Make It Fair";
    return true;
}

/* Changes that no command makes, but that a draft may hold, as after a file is read again. */
static bool rework(OddTownDraft *draft, OddRandom *random)
{
    OddTown *town = draft->town;
    OddQuarter *quarter = odd_town_draft_quarter(draft);
    draft->label = "Rework";
    switch (odd_random_below(random, 8)) {
    case 0: {
        OddQuarter *twin = odd_quarter_copy(quarter);
        twin->id = odd_random_int(random, 1, 6);
        g_ptr_array_insert(town->quarters, 1, twin);
        g_ptr_array_remove_index(town->quarters, odd_random_below(random, town->quarters->len));
        break;
    }
    case 1:
    case 2:
        odd_random_shuffle(random, town->quarters->pdata, town->quarters->len, sizeof(void *));
        break;
    default: {
        OddList list = odd_random_below(random, ODD_N_LISTS);
        odd_random_shuffle(random, quarter->lists[list]->data, quarter->lists[list]->len,
                           odd_object_size(list));
    }
    }
    return true;
}

/* clang-format off */
#define EDIT(make) {#make, make, true}
#define OVERRULING(make) {#make, make, false}

const TestEdit test_edits[] = {
    EDIT(move), EDIT(turn), EDIT(reshape), EDIT(set_field), EDIT(add), OVERRULING(erase), EDIT(pin),
    EDIT(duplicate), EDIT(paste), EDIT(edit_property),
    EDIT(draw_street), EDIT(draw_shape), OVERRULING(edit_points), OVERRULING(combine),
    OVERRULING(cut_out), OVERRULING(split_along), EDIT(add_door), EDIT(edit_door),
    EDIT(join), EDIT(merge), EDIT(split), EDIT(rebuild_paths),
    EDIT(place_gate), OVERRULING(resize), OVERRULING(pin_quarter), EDIT(reroll),
    OVERRULING(reroll_afresh), OVERRULING(fix),
    EDIT(drag_quarter), EDIT(add_quarter), EDIT(delete_quarter), EDIT(add_link), EDIT(delete_link),
    EDIT(set_mirror), EDIT(set_doors), EDIT(rename_one), EDIT(set_credit), EDIT(restyle),
    EDIT(set_pattern), EDIT(set_start),
    EDIT(add_empty_quarter), OVERRULING(empty_quarter), EDIT(trace), EDIT(remove_tracing),
    EDIT(arrange), EDIT(group), EDIT(reroll_part), OVERRULING(edit_both_sides), OVERRULING(fix_all),
    EDIT(use_style),
    EDIT(make_fair),
    OVERRULING(rework),
};
/* clang-format on */

const guint test_n_edits = G_N_ELEMENTS(test_edits);
