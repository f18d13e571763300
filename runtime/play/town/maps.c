#include "runtime/play/town/maps.h"

#include "runtime/play/kit/tag.h"
#include "runtime/play/kit/theme.h"
#include "runtime/play/town/marks.h"
#include "runtime/play/town/thoughts.h"
#include "shared/base/i18n.h"
#include "shared/draw/backdrop.h"
#include "shared/draw/diagram-painter.h"
#include "shared/draw/gate-labels.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/shapes.h"
#include "shared/draw/symbols.h"

#define PAD ODD_THEME_PADDING
#define LEGEND_HEIGHT 30.0
/* Against a diagram's natural scale. A town that would be smaller still is shown in part. */
#define SMALLEST_DIAGRAM 0.25
#define PARTIAL_DIAGRAM 0.7
#define LARGEST_DIAGRAM 1.7

enum {
    FITTING_ROUNDS = 3,
    ANGLE_STEP = 6,
    TICKS_A_SKETCH = 6, /* between paintings of the AI's shapes */
};

/* Which plan is wanted. */
typedef struct {
    guint quarter, mirrored;
    OddVec room;
} PlanKey;

/* A quarter fitted into a panel, with its gates' labels round it. */
typedef struct {
    PlanKey key;
    OddVec size;
    cairo_matrix_t matrix; /* from metres to the panel */
} Plan;

struct OddMaps {
    const OddWorld *world;
    OddDiagram *diagram;
    OddBackdrop *backdrop;
    Plan plan;
    const OddMoment *moment; /* only while a map is being shown */
};

typedef struct {
    OddSide side;
    int azimuth;
} Arrow;

OddMaps *odd_maps_new(const OddWorld *world)
{
    OddMaps *maps = g_new0(OddMaps, 1);
    maps->world = world;
    return maps;
}

void odd_maps_free(OddMaps *maps)
{
    g_clear_pointer(&maps->diagram, odd_diagram_free);
    g_clear_pointer(&maps->backdrop, odd_backdrop_free);
    g_free(maps);
}

/* A map is read closely, so the town does not show through it. */
static void paint_ground(cairo_t *cr, OddVec size)
{
    odd_path_rounded(cr, (OddBounds){.max = size}, ODD_THEME_RADIUS);
    odd_fill(cr, ODD_THEME_GROUND);
}

/* Writes the name of a symbol that is `at`, and moves on to the place of the next. */
static void write_legend(cairo_t *cr, const char *text, OddVec *at)
{
    OddTextStyle style = odd_theme_text(ODD_TYPE_CAPTION, odd_vec(0, 0.5));
    at->x = odd_text_draw(cr, text, odd_vec(at->x + 14, at->y), &style).max.x + 26;
}

static void paint_town_legend(cairo_t *cr, OddVec size, const OddScreenContext *context)
{
    static const char *const leaders[ODD_N_SIDES] = {N_("Blue's leader"), N_("Yellow's leader")};
    bool is_duel = context->match->setup.teams.n_seats == ODD_N_SIDES;
    OddVec at = {PAD + 8, size.y - LEGEND_HEIGHT / 2 - 4};
    ODD_EACH_SEAT (side, &context->match->setup) {
        odd_paint_side_symbol(cr, side, at, 8);
        write_legend(cr,
                     side == context->side ? _("You")
                     : is_duel             ? _(leaders[side])
                                           : odd_side_title(side),
                     &at);
    }
    odd_path_circle(cr, at, 8);
    odd_fill(cr, odd_side_colour(ODD_NO_SIDE));
    write_legend(cr, _("Unowned"), &at);
    odd_paint_mirror_symbol(cr, at, 8);
    write_legend(cr, _("Mirror link"), &at);
}

/* The content is the quarter to keep in view, then the leaders' quarters, then the owners. */
static void paint_town(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddMaps *maps = panel->data;
    const int *state = panel->content;
    paint_ground(cr, size);
    paint_town_legend(cr, size, maps->moment->context);

    OddBounds frame = {{PAD, PAD}, {size.x - PAD, size.y - LEGEND_HEIGHT - PAD / 2}};
    OddBounds whole =
        odd_bounds_union(odd_diagram_bounds(maps->diagram), odd_backdrop_bounds(maps->backdrop));
    OddVec room = odd_bounds_size(frame), extent = odd_bounds_size(whole);
    double natural = odd_diagram_natural_scale(maps->diagram);
    double fitting = 0.94 * MIN(room.x / extent.x, room.y / extent.y);
    double scale = fitting < SMALLEST_DIAGRAM * natural ? PARTIAL_DIAGRAM * natural
                                                        : MIN(fitting, LARGEST_DIAGRAM * natural);
    OddVec focus =
        scale > fitting ? odd_diagram_place(maps->diagram, state[0]) : odd_bounds_centre(whole);
    OddVec origin = odd_vec_step(odd_bounds_centre(frame), focus, -scale);
    cairo_rectangle(cr, frame.min.x, frame.min.y, room.x, room.y);
    cairo_clip(cr);
    cairo_translate(cr, origin.x, origin.y);
    cairo_scale(cr, scale, scale);
    odd_paint_backdrop(cr, maps->backdrop, true);
    odd_paint_diagram(
        cr, maps->diagram,
        &(OddDiagramLook){.dark = true, .owners = state + 1 + ODD_MAX_SEATS, .leaders = state + 1});
}

void odd_maps_show_town(OddMaps *maps, const OddMoment *moment, OddBounds room)
{
    const OddTownMatch *match = moment->match;
    if (!maps->diagram) {
        maps->diagram = odd_diagram_new(maps->world->town);
        maps->backdrop = odd_backdrop_new(maps->world->town, maps->diagram);
    }
    gsize count = 1 + ODD_MAX_SEATS + maps->world->n_quarters;
    g_autofree int *state = g_new(int, count);
    state[0] = (int)moment->place.quarter;
    for (guint side = 0; side < ODD_MAX_SEATS; side++) {
        bool is_there = side < match->n_seats && match->people[side].alive;
        state[1 + side] = is_there ? (int)match->people[side].body.place.quarter : -1;
    }
    for (guint i = 0; i < maps->world->n_quarters; i++)
        state[1 + ODD_MAX_SEATS + i] = match->holdings[i].owner;

    OddVec size = odd_bounds_size(room);
    size.x = MIN(size.x, 1.4 * size.y);
    maps->moment = moment;
    odd_play_canvas_show(moment->context->canvas,
                         &(OddPanel){odd_bounds_centred(odd_bounds_centre(room), size), paint_town,
                                     .content = state, .content_size = count * sizeof *state,
                                     .data = maps});
}

static GArray *labels_of(const OddWorld *world, const Plan *plan)
{
    return odd_gate_labels_new(world->town, world->atlas, plan->key.quarter, &plan->matrix);
}

/* Labels keep their size, so the scale that leaves room for them is found by trying. */
static Plan fit_plan(const OddWorld *world, PlanKey key)
{
    static const double narrowest = 460;
    OddVec metres = world->grounds[key.quarter].size;
    OddVec room = {key.room.x - 2 * PAD, key.room.y - 2 * PAD - LEGEND_HEIGHT}, labels = {0, 0};
    Plan plan = {key};
    OddBounds used = {0};
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        double scale = MIN(MAX(room.x - labels.x, room.x / 3) / metres.x,
                           MAX(room.y - labels.y, room.y / 3) / metres.y);
        OddVec drawn = odd_vec_scale(metres, scale);
        cairo_matrix_init(&plan.matrix, key.mirrored ? -scale : scale, 0, 0, scale,
                          key.mirrored ? drawn.x : 0, 0);
        used = (OddBounds){.max = drawn};
        g_autoptr(GArray) boxes = labels_of(world, &plan);
        ODD_EACH (const OddGateLabel, label, boxes)
            used = odd_bounds_union(used, label->box);
        labels = odd_vec_sub(odd_bounds_size(used), drawn);
    }
    OddVec size = odd_bounds_size(used);
    plan.size = odd_vec(MAX(size.x + 2 * PAD, narrowest), size.y + 2 * PAD + LEGEND_HEIGHT);
    plan.matrix.x0 += (plan.size.x - size.x) / 2 - used.min.x;
    plan.matrix.y0 += PAD - used.min.y;
    return plan;
}

static OddSide owner_beyond(const OddMaps *maps, guint gate)
{
    const OddPassage *passage = odd_world_passage(maps->world, maps->plan.key.quarter, gate);
    return maps->moment->match->holdings[passage->quarter].owner;
}

static void paint_plan(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddMaps *maps = panel->data;
    const OddWorld *world = maps->world;
    paint_ground(cr, size);
    OddVec at = {PAD + 8, size.y - LEGEND_HEIGHT / 2 - 4};
    odd_paint_flag_mark(cr, ODD_NO_SIDE, at, 10);
    write_legend(cr, _("Flag"), &at);
    odd_paint_item_symbol(cr, ODD_ITEM_GUN_BOX, at, 8);
    write_legend(cr, _("Gun box"), &at);
    odd_paint_item_symbol(cr, ODD_ITEM_HEAL_BOX, at, 8);
    write_legend(cr, _("Heal box"), &at);
    odd_paint_side_symbol(cr, odd_screen_side(maps->moment->context), at, 6);
    write_legend(cr, _("Guard"), &at);

    cairo_save(cr);
    cairo_transform(cr, &maps->plan.matrix);
    odd_paint_quarter(cr, world->town, world->atlas, maps->plan.key.quarter,
                      ODD_LAYERS_SCENERY | ODD_LAYER_GATES | ODD_LAYER_STREET_NAMES);
    cairo_restore(cr);
    g_autoptr(GArray) labels = labels_of(world, &maps->plan);
    ODD_EACH (OddGateLabel, label, labels)
        label->badge = odd_side_colour(owner_beyond(maps, label->gate));
    odd_paint_gate_labels(cr, labels);
}

static void paint_thoughts(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const OddMaps *maps = panel->data;
    const Plan *plan = &maps->plan;
    g_autoptr(GArray) patches = g_array_new(false, false, sizeof(OddScenePatch));
    g_autoptr(GArray) lines = g_array_new(false, false, sizeof(OddSceneLine));
    odd_thoughts_shapes(maps->moment->match, plan->key.quarter, patches, lines);

    OddVec metres = maps->world->grounds[plan->key.quarter].size;
    cairo_transform(cr, &plan->matrix);
    cairo_rectangle(cr, 0, 0, metres.x, metres.y);
    cairo_clip(cr);
    odd_set_colour(cr, ODD_THEME_GROUND, 0.55);
    cairo_paint(cr);
    ODD_EACH (const OddScenePatch, patch, patches) {
        odd_path_polygon(cr, patch->corners, patch->n_corners);
        odd_set_colour(cr, patch->colour, 2.2 * patch->opacity);
        cairo_fill(cr);
    }
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    ODD_EACH (const OddSceneLine, line, lines) {
        odd_path_segment(cr, line->from, line->to);
        odd_stroke(cr, odd_colour_shade(line->colour, 0.2),
                   (1 + 16 * line->width) / plan->matrix.yy);
    }
}

static void paint_item(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_paint_item_symbol(cr, *(const OddItemKind *)panel->content, odd_vec_scale(size, 0.5), 8);
}

static void paint_flag(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_paint_flag_mark(cr, *(const OddSide *)panel->content, odd_vec_scale(size, 0.5), 13);
}

static void paint_guard(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    odd_paint_side_symbol(cr, *(const OddSide *)panel->content, odd_vec_scale(size, 0.5), 6);
}

static void paint_arrow(cairo_t *cr, OddVec size, const OddPanel *panel)
{
    const Arrow *arrow = panel->content;
    OddVec middle = odd_vec_scale(size, 0.5);
    const OddVec corners[] = {odd_vec_step(middle, odd_direction(arrow->azimuth), 14),
                              odd_vec_step(middle, odd_direction(arrow->azimuth + 138), 13),
                              odd_vec_step(middle, odd_direction(arrow->azimuth), -4),
                              odd_vec_step(middle, odd_direction(arrow->azimuth - 138), 13)};
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
    odd_stroke(cr, ODD_INK, 5);
    odd_path_polygon(cr, corners, G_N_ELEMENTS(corners));
    odd_fill_outlined(cr,
                      arrow->side == ODD_NO_SIDE ? ODD_THEME_ACCENT : odd_side_colour(arrow->side),
                      ODD_WHITE, 2);
}

/* Shows a small panel over a place of the plan, whose top left is at `corner`. */
static void pin(const OddMaps *maps, OddVec corner, OddVec place, OddPanel panel)
{
    cairo_matrix_transform_point(&maps->plan.matrix, &place.x, &place.y);
    panel.bounds = odd_bounds_centred(odd_vec_add(corner, place), odd_vec(34, 34));
    odd_play_canvas_show(maps->moment->context->canvas, &panel);
}

static void pin_arrow(const OddMaps *maps, OddVec corner, OddVec place, OddVec facing, OddSide side)
{
    cairo_matrix_transform_distance(&maps->plan.matrix, &facing.x, &facing.y);
    Arrow arrow = {side, (int)lround(odd_azimuth(facing) / ANGLE_STEP) * ANGLE_STEP};
    pin(maps, corner, place, (OddPanel){.paint = paint_arrow, ODD_CONTENT(arrow)});
}

/* A player's map does not give the enemy away. */
static void pin_people(const OddMaps *maps, OddVec corner)
{
    const OddMoment *moment = maps->moment;
    OddPerson *people[ODD_MAX_PEOPLE_IN_QUARTER];
    guint count = odd_town_match_people_in(moment->match, moment->place.quarter, people);
    for (guint i = 0; i < count; i++) {
        const OddPerson *person = people[i];
        bool own = person->side == moment->subject;
        OddBody body = odd_moment_pose(moment, person).body;
        if (!odd_town_match_are_allies(moment->match, person->side, moment->subject) &&
            !moment->context->watching && !moment->thoughts)
            continue;
        if (person->role == ODD_GUARD)
            pin(maps, corner, body.place.at,
                (OddPanel){.paint = paint_guard, ODD_CONTENT(person->side)});
        else if (person->role == ODD_LEADER && !own)
            pin_arrow(maps, corner, body.place.at, body.facing, person->side);
    }
    pin_arrow(maps, corner, moment->place.at, moment->facing, moment->subject);
}

static void pin_bot_marks(const OddMaps *maps, OddVec corner, OddSide side)
{
    const OddMoment *moment = maps->moment;
    const OddNotes *notes = odd_match_notes(moment->context->match, side);
    if (!notes || !moment->thoughts)
        return;
    ODD_EACH (const OddMark, mark, notes->marks) {
        OddVec at = mark->at;
        cairo_matrix_transform_point(&maps->plan.matrix, &at.x, &at.y);
        if (odd_mark_is_in(mark, moment->match, moment->place.quarter))
            odd_show_pin(moment->context->canvas, mark->label, odd_side_colour(side),
                         odd_vec_add(corner, at));
    }
}

void odd_maps_show_quarter(OddMaps *maps, const OddMoment *moment, OddBounds room)
{
    const OddTownMatch *match = moment->match;
    OddPlayCanvas *canvas = moment->context->canvas;
    PlanKey key = {moment->place.quarter, moment->mirrored, odd_bounds_size(room)};
    const PlanKey *last = &maps->plan.key;
    if (key.quarter != last->quarter || key.mirrored != last->mirrored ||
        odd_vec_distance(key.room, last->room) > 0)
        maps->plan = fit_plan(maps->world, key);
    maps->moment = moment;

    OddBounds bounds = odd_bounds_centred(odd_bounds_centre(room), maps->plan.size);
    g_autoptr(GString) owners = g_string_new(NULL);
    for (guint i = 0; i < maps->world->grounds[key.quarter].n_gates; i++)
        g_string_append_printf(owners, "%d", owner_beyond(maps, i));
    odd_play_canvas_show(
        canvas, &(OddPanel){bounds, paint_plan, owners->str, ODD_CONTENT(key), .data = maps});
    const guint sketch[] = {key.quarter, key.mirrored, (guint)match->tick / TICKS_A_SKETCH};
    if (moment->thoughts)
        odd_play_canvas_show(
            canvas, &(OddPanel){bounds, paint_thoughts, ODD_CONTENT(sketch), .data = maps});

    const OddHolding *holding = &match->holdings[key.quarter];
    for (guint i = holding->first_box; i < holding->first_box + holding->n_boxes; i++) {
        const OddSupply *box = &match->boxes[i];
        if (box->present)
            pin(maps, bounds.min, box->place.at,
                (OddPanel){.paint = paint_item, ODD_CONTENT(box->kind)});
    }
    pin(maps, bounds.min, maps->world->grounds[key.quarter].flag,
        (OddPanel){.paint = paint_flag, ODD_CONTENT(holding->owner)});
    pin_people(maps, bounds.min);
    ODD_EACH_SEAT (side, match->setup)
        pin_bot_marks(maps, bounds.min, side);
}
