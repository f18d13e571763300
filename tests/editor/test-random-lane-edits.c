/* Makes 1,200 seeded edits of every kind to a lane map, undoes them all and redoes them all,
 * and compares the file's bytes at each step. */
#include "editor/document/lanes/lane-clipboard.h"
#include "editor/document/lanes/lane-commands.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/document/lanes/lane-properties.h"
#include "editor/document/lanes/layer-commands.h"
#include "editor/document/lanes/layout-edit.h"
#include "editor/document/lanes/plan.h"
#include "editor/document/lanes/selection-commands.h"
#include "editor/document/lanes/tile-commands.h"
#include "shared/balance/move.h"
#include "shared/base/random.h"
#include "shared/lanes/symmetry.h"
#include "tests/support/environment.h"
#include "tests/support/tmx-files.h"

enum {
    EDITS = 1200,
    MOST_LAYERS = 14,
};

/* What one edit works with. Its dice are thrown beforehand, so that their order is fixed. */
typedef struct {
    OddLaneDraft *draft;
    const OddLayout *layout;
    const OddUnits *units;
    OddVec places[3];
    guint dice[3];
    OddTileTarget target;
    OddStrokePiece stroke;
    const OddTileStamp *stamp;
} Turn;

static const OddLane *any_lane(const Turn *turn)
{
    guint count = turn->layout->lanes->len;
    return count ? odd_layout_lane(turn->layout, turn->dice[0] % count) : NULL;
}

static const char *any_name(const Turn *turn)
{
    static const char *const names[] = {"North", "Ünder & <Over>", "two\nlines",
                                        "",      "lane",           "base"};
    return names[turn->dice[1] % G_N_ELEMENTS(names)];
}

static bool add_lane(Turn *turn)
{
    return odd_lane_command_add_lane(turn->draft, (OddPolyline){turn->places, 3}, NULL);
}

static bool place(Turn *turn)
{
    OddBuilding building = odd_plan_building(turn->layout, turn->dice[0] % ODD_N_BUILDING_KINDS,
                                             turn->places[0], turn->units);
    return odd_lane_command_place(turn->draft, &building, NULL);
}

static bool insert(Turn *turn)
{
    const OddLane *lane = any_lane(turn);
    if (!lane || lane->points->len < 2)
        return false;
    odd_lane_command_insert(turn->draft, lane->id, turn->dice[1] % (lane->points->len - 1),
                            turn->places[0]);
    return true;
}

static bool move(Turn *turn)
{
    odd_lane_command_move(turn->draft,
                          odd_vec_scale(odd_vec_sub(turn->places[0], turn->places[1]), 0.1),
                          turn->dice[0] % ODD_N_SIDES);
    return true;
}

static bool reverse(Turn *turn)
{
    odd_lane_command_reverse(turn->draft);
    return true;
}

static bool delete_selection(Turn *turn)
{
    return odd_lane_command_delete(turn->draft, NULL);
}

static bool rename_object(Turn *turn)
{
    return odd_lane_selection_object(turn->draft->selection) &&
           odd_lane_command_rename(turn->draft, any_name(turn), NULL);
}

static bool set_type(Turn *turn)
{
    if (!odd_lane_selection_object(turn->draft->selection))
        return false;
    odd_lane_command_set_type(turn->draft, any_name(turn));
    return true;
}

static bool set_side(Turn *turn)
{
    odd_lane_command_set_side(turn->draft, turn->dice[0] % ODD_N_SIDES);
    return true;
}

static bool set_lane(Turn *turn)
{
    odd_lane_command_set_lane(turn->draft, any_lane(turn) ? any_lane(turn)->name : "None");
    return true;
}

static bool set_unit(Turn *turn)
{
    odd_lane_command_set_unit(turn->draft,
                              turn->units->types[turn->dice[0] % turn->units->n_types].id);
    return true;
}

static bool pin(Turn *turn)
{
    odd_lane_command_pin(turn->draft, turn->dice[0] % 2);
    return true;
}

static bool set_property(Turn *turn)
{
    OddPropertyEdit edit = {ODD_PROPERTY_SET, any_name(turn), turn->dice[2] % 2 ? "12" : "true"};
    return odd_lane_command_edit_property(turn->draft, edit, NULL);
}

static bool change_property(Turn *turn)
{
    OddPropertyEdit edit = {ODD_PROPERTY_RENAME + turn->dice[2] % 3, any_name(turn), "renamed",
                            (int)(turn->dice[0] % ODD_TMX_CLASS)};
    return odd_lane_command_edit_property(turn->draft, edit, NULL);
}

static bool fix(Turn *turn)
{
    g_autoptr(GArray) problems = odd_lane_problems_of(turn->draft->map, turn->units);
    const OddLaneProblem *problem =
        problems->len ? &g_array_index(problems, OddLaneProblem, turn->dice[0] % problems->len)
                      : NULL;
    return problem && odd_lane_fix_label(problem->kind) &&
           odd_lane_command_fix(turn->draft, problem, turn->units, NULL);
}

static bool fix_all(Turn *turn)
{
    odd_lane_command_fix_all(turn->draft, turn->units);
    return true;
}

static bool repaint_roads(Turn *turn)
{
    return odd_lane_command_repaint_roads(turn->draft, NULL);
}

static bool reroll(Turn *turn)
{
    odd_lane_command_fix_all(turn->draft, turn->units);
    return odd_lane_command_reroll(turn->draft, turn->dice[0],
                                   turn->dice[1] % (ODD_LANE_STAGE_TERRAIN + 1), NULL);
}

static bool brush(Turn *turn)
{
    return odd_tiles_brush(&turn->target, turn->stamp, turn->stroke, NULL);
}

static bool erase(Turn *turn)
{
    return odd_tiles_erase(&turn->target, 1 + (int)turn->dice[0] % 3, turn->stroke, NULL);
}

static bool rectangle(Turn *turn)
{
    const OddTileTarget *target = &turn->target;
    return odd_tiles_check(target->map, target->layer, NULL) &&
           odd_tiles_rectangle(
               target, turn->stamp,
               odd_tiles_box(target->map, target->layer, turn->places[0], turn->places[1]), NULL);
}

static bool fill(Turn *turn)
{
    return odd_tiles_fill(&turn->target, turn->stamp, turn->places[0], NULL);
}

static const OddTmxTileset *any_tileset(const Turn *turn)
{
    const OddTmx *map = turn->draft->map;
    return odd_tmx_tileset_at(map, turn->dice[2] % map->tilesets->len);
}

static bool terrain(Turn *turn)
{
    const OddTmxTileset *tileset = odd_tmx_tileset_at(turn->draft->map, 0);
    const OddTmxWangSet *set =
        &g_array_index(tileset->wang_sets, OddTmxWangSet, turn->dice[0] % tileset->wang_sets->len);
    g_autoptr(OddWang) wang = odd_wang_new(tileset, set);
    OddTerrainBrush tip = {wang, turn->dice[1] % (set->colours->len + 1), 2};
    return odd_tiles_terrain(&turn->target, &tip, turn->stroke, NULL);
}

static bool has_room(const Turn *turn)
{
    return turn->draft->map->layers->len < MOST_LAYERS;
}

static bool add_layer(Turn *turn)
{
    return has_room(turn) && odd_layers_add(turn->draft->map, turn->dice[0] % (ODD_TMX_GROUP + 1),
                                            turn->draft->selection->layer, NULL);
}

static bool duplicate_layer(Turn *turn)
{
    return has_room(turn) &&
           odd_layers_duplicate(turn->draft->map, turn->draft->selection->layer, NULL);
}

static bool delete_layer(Turn *turn)
{
    OddTmx *map = turn->draft->map;
    /* It is never the only one at the top, so that some layer is left. */
    guint tops = 0;
    for (guint i = 0; i < map->layers->len; i++)
        tops += !odd_tmx_layer_at(map, i)->parent;
    if (tops < 2)
        return false;
    odd_layers_delete(map, turn->draft->selection->layer);
    return true;
}

static bool shift_layer(Turn *turn)
{
    bool up = turn->dice[0] % 2;
    return odd_layers_can_shift(turn->draft->map, turn->draft->selection->layer, up) &&
           odd_layers_shift(turn->draft->map, turn->draft->selection->layer, up, NULL);
}

static bool place_layer(Turn *turn)
{
    OddTmx *map = turn->draft->map;
    const OddTmxLayer *other = odd_tmx_layer_at(map, turn->dice[0] % map->layers->len);
    return other->id != turn->draft->selection->layer &&
           odd_layers_place(map, turn->draft->selection->layer,
                            other->kind == ODD_TMX_GROUP ? ODD_LAYER_WITHIN : turn->dice[1] % 2,
                            other->id, NULL);
}

static bool change_layer(Turn *turn)
{
    OddTmx *map = turn->draft->map;
    OddTmxLook look = odd_tmx_layer(map, turn->draft->selection->layer)->own;
    look.opacity = turn->dice[0] % 101 / 100.0;
    look.visible = turn->dice[0] % 5;
    look.locked = turn->dice[0] % 7 == 0;
    odd_tmx_set_layer_look(map, turn->draft->selection->layer, &look);
    odd_tmx_rename_layer(map, turn->draft->selection->layer, any_name(turn));
    odd_layers_pin(map, turn->draft->selection->layer, turn->dice[2] % 4 == 0);
    return true;
}

static bool add_tileset(Turn *turn)
{
    g_autofree char *image = test_path("sheet.png");
    return odd_tilesets_add_sheet(turn->draft->map, &(OddTmxSheet){"Sheet", image, 32, 32}, NULL);
}

/* The terrain's own stays, as the other edits would have little to do without it. */
static bool remove_tileset(Turn *turn)
{
    if (any_tileset(turn)->wang_sets->len)
        return false;
    odd_tmx_remove_tileset(turn->draft->map, any_tileset(turn)->first_gid);
    return true;
}

static OddCell any_step(const Turn *turn)
{
    return (OddCell){(int)turn->dice[0] % 7 - 3, (int)turn->dice[1] % 7 - 3};
}

static void select_cells(Turn *turn)
{
    OddLaneDraft *draft = turn->draft;
    OddTmxRect box =
        odd_tiles_box(draft->map, draft->selection->layer, turn->places[0], turn->places[1]);
    g_autoptr(cairo_region_t) cells = odd_region_of_rect(box);
    cairo_region_union(draft->selection->cells, cells);
    draft->one_layer = turn->dice[2] % 3 == 0;
}

/* The second move finds the tiles floating. */
static bool shift_cells(Turn *turn)
{
    select_cells(turn);
    return odd_lane_command_shift(turn->draft, any_step(turn), NULL) &&
           odd_lane_command_shift(turn->draft, (OddCell){1, 0}, NULL);
}

static bool turn_selection(Turn *turn)
{
    if (turn->dice[1] % 3)
        select_cells(turn);
    return odd_lane_command_turn(turn->draft, turn->dice[0] % 4, NULL);
}

static bool remove_cells(Turn *turn)
{
    select_cells(turn);
    return odd_lane_clip_type.remove(turn->draft, NULL);
}

static bool paste(Turn *turn)
{
    if (turn->dice[1] % 3)
        select_cells(turn);
    g_autofree char *clip =
        odd_lane_clip_type.can_copy(turn->draft) ? odd_lane_clip_type.copy(turn->draft) : NULL;
    return clip &&
           odd_lane_clip_type.paste(turn->draft, clip, (OddClipPlace){turn->places[2]}, NULL);
}

static bool clear_layer(Turn *turn)
{
    return odd_lane_command_clear_layer(turn->draft, NULL);
}

static bool resize(Turn *turn)
{
    OddCell step = any_step(turn);
    return odd_lane_command_resize(
        turn->draft, (OddTmxRect){step.x / 2, step.y / 2, 32 + step.y, 20 + step.x}, NULL);
}

static bool make_fair(Turn *turn)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(OddMove));
    ODD_EACH (const OddBuilding, building, turn->layout->buildings) {
        OddMove move = {ODD_MOVE_TOWER, building->side, building->id,
                        .to.at = odd_point_cm(turn->places[moves->len % 2])};
        if (building->kind == ODD_TOWER && moves->len < 2)
            g_array_append_val(moves, move);
    }
    odd_moves_apply_to_lanes(moves, turn->draft->map);
    return true;
}

typedef struct {
    const char *name;
    bool (*make)(Turn *turn);
} Kind;

#define KIND(function)                                                                             \
    {                                                                                              \
#function, function                                                                        \
    }

/* The first few keep a symmetric map so. */
static const Kind kinds[] = {
    KIND(add_lane),
    KIND(place),
    KIND(insert),
    KIND(move),
    KIND(delete_selection),
    KIND(set_unit),
    KIND(set_lane),
    KIND(reverse),
    KIND(rename_object),
    KIND(set_type),
    KIND(set_side),
    KIND(pin),
    KIND(set_property),
    KIND(change_property),
    KIND(fix),
    KIND(fix_all),
    KIND(repaint_roads),
    KIND(reroll),
    KIND(brush),
    KIND(erase),
    KIND(rectangle),
    KIND(fill),
    KIND(terrain),
    KIND(add_layer),
    KIND(duplicate_layer),
    KIND(delete_layer),
    KIND(shift_layer),
    KIND(place_layer),
    KIND(change_layer),
    KIND(add_tileset),
    KIND(remove_tileset),
    KIND(shift_cells),
    KIND(turn_selection),
    KIND(remove_cells),
    KIND(paste),
    KIND(clear_layer),
    KIND(resize),
    KIND(make_fair),
};

enum {
    N_KINDS = G_N_ELEMENTS(kinds),
    N_MIRRORED_KINDS = 6,
};

static void select_something(OddLaneDraft *draft, OddRandom *random)
{
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (guint i = 0; i < draft->map->layers->len; i++)
        g_ptr_array_extend(objects, odd_tmx_layer_at(draft->map, i)->objects, NULL, NULL);
    odd_selection_clear(draft->selection);
    for (int left = objects->len ? odd_random_int(random, 0, 2) : 0; left > 0; left--) {
        const OddTmxObject *object = objects->pdata[odd_random_below(random, objects->len)];
        OddRef ref = odd_lane_ref(object->id);
        if (g_str_equal(object->type, "lane") && object->n_points > 2 &&
            odd_random_chance(random, 0.6))
            ref.part = odd_random_int(random, 1, (int)object->n_points - 2);
        odd_selection_set(draft->selection, ref, true);
    }
    guint layer = odd_random_below(random, draft->map->layers->len);
    draft->selection->layer = odd_tmx_layer_at(draft->map, layer)->id;
}

/* True if it added a step. */
static bool edit(OddDocument *document, const Kind *kind, OddRandom *random)
{
    g_autoptr(OddLaneDraft) draft = odd_document_draft(document);
    Turn turn = {draft, odd_lane_document_layout(document),
                 &odd_document_rulebook(document)->rules.lanes.units};
    for (size_t i = 0; i < G_N_ELEMENTS(turn.dice); i++) {
        turn.dice[i] = odd_random_below(random, 1 << 20);
        turn.places[i].x = odd_random_real(random, 0, turn.layout->bounds.max.x);
        turn.places[i].y = odd_random_real(random, 0, turn.layout->bounds.max.y);
    }
    select_something(draft, random);
    const OddTransform mirror = {{-1, 0}, {0, 1}, {turn.layout->bounds.max.x, 0}};
    g_autofree OddTileStamp *stamp = odd_tile_stamp_new(2, 1);
    stamp->gids[0] = any_tileset(&turn)->first_gid + turn.dice[0] % 4;
    stamp->gids[1] = odd_tile_flip(stamp->gids[0], ODD_TMX_FLIP_DIAGONAL);
    turn.target =
        (OddTileTarget){draft->map, draft->selection->layer, draft->symmetric ? &mirror : NULL};
    turn.stroke = (OddStrokePiece){turn.places[0], turn.places[0], turn.places[1]};
    turn.stamp = stamp;
    draft->label = kind->name;
    if (!kind->make(&turn))
        return false;
    OddRevision revision = odd_document_revision(document);
    odd_lane_draft_prune(draft);
    odd_document_commit(document, g_steal_pointer(&draft));
    return odd_document_revision(document) != revision;
}

static OddDocument *generate(guint64 seed)
{
    return odd_lane_document_new(odd_lane_map_generate(seed, &(OddLaneOptions){2, {32, 20}}, NULL),
                                 NULL, "field");
}

static char *text_of(OddDocument *document)
{
    return test_tmx_text(odd_lane_document_map(document));
}

static void assert_step(OddDocument *document, OddDirection direction, const char *expected)
{
    g_assert_true(odd_document_step(document, direction));
    g_autofree char *text = text_of(document);
    g_assert_cmpstr(text, ==, expected);
}

static void test_undo_and_redo(void)
{
    OddRandom random = odd_random_stream(1, "lane edits", 0);
    g_autoptr(OddDocument) document = generate(1);
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    guint made[N_KINDS] = {0};
    test_put_png_header("sheet.png", 64, 64);
    g_ptr_array_add(texts, text_of(document));
    while (texts->len <= EDITS) {
        guint kind = odd_random_below(&random, N_KINDS);
        odd_lane_document_set_symmetric(document, odd_random_chance(&random, 0.5));
        bool done = false;
        for (int tries = 0; !done && tries < 3; tries++)
            done = edit(document, &kinds[kind], &random);
        if (!done)
            continue;
        made[kind]++;
        g_ptr_array_add(texts, text_of(document));
    }
    for (guint kind = 0; kind < N_KINDS; kind++) {
        g_test_message("%s: %u", kinds[kind].name, made[kind]);
        g_assert_cmpuint(made[kind], >=, 5);
    }

    for (guint i = EDITS; i > 0; i--)
        assert_step(document, ODD_UNDO, texts->pdata[i - 1]);
    g_assert_false(odd_document_is_modified(document));
    for (guint i = 1; i <= EDITS; i++)
        assert_step(document, ODD_REDO, texts->pdata[i]);
    g_autoptr(OddTmx) read = test_tmx(texts->pdata[EDITS]);
    g_autofree char *again = test_tmx_text(read);
    g_assert_cmpstr(again, ==, texts->pdata[EDITS]);
}

/* With a base gone there is no mirror to judge by. */
static void test_symmetry_is_kept(void)
{
    OddRandom random = odd_random_stream(2, "lane edits", 0);
    g_autoptr(OddDocument) document = generate(2);
    for (int i = 0; i < EDITS; i++) {
        const Kind *kind = &kinds[odd_random_below(&random, N_MIRRORED_KINDS)];
        edit(document, kind, &random);
        if (!odd_layout_find_base(odd_lane_document_layout(document), ODD_BLUE))
            odd_document_step(document, ODD_UNDO);
        if (!odd_layout_is_symmetric(odd_lane_document_layout(document)))
            g_error("Edit %d, %s, breaks the symmetry", i, kind->name);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/lanes/random-edits-undo-and-redo-to-the-same-bytes", test_undo_and_redo);
    g_test_add_func("/lanes/symmetric-edits-keep-a-map-symmetric", test_symmetry_is_kept);
    return g_test_run();
}
