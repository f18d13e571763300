/* The quarters in view are fused into one, which the painters of a quarter then paint. So shadows,
 * junctions, shores and street names run on over the cuts. */
#include "shared/draw/joined-map.h"

#include "shared/draw/gate-labels.h"
#include "shared/draw/scenery.h"
#include "shared/draw/street-names.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"
#include "shared/town/uncut.h"

#define ORIGIN ((OddVec){0, 0})

enum {
    SAME_PLACE = 5 /* centimetres between the wholes of two pieces of one building */
};

static const double reach_over_cut = 25; /* of a quarter's shadows, crowns and streets, in metres */
static const double number_size = 10, number_stand_off = 19; /* pixels */
static const OddVec badge_shift = {-19, -12};                /* from the flag */

typedef struct {
    cairo_t *cr;
    const OddTown *town;
    const OddAtlas *atlas;
    const OddSeams *seams;
    const OddSeamSheet *sheet;
    double pixel;
    GArray *shown; /* guint: the quarters that can show within the clip */
} Painting;

static const OddQuarter *quarter_at(const Painting *painting, guint index)
{
    return odd_town_quarter(painting->town, index);
}

static const OddStyle *style_at(const Painting *painting, guint index)
{
    return odd_town_quarter_style(painting->town, quarter_at(painting, index));
}

static OddEasel easel_of(const Painting *painting, const OddQuarter *quarter, const OddStyle *style)
{
    OddBounds clip = odd_clip_bounds(painting->cr);
    return (OddEasel){painting->cr, quarter, style,
                      odd_bounds_around(clip.min, clip.max, painting->pixel), painting->pixel};
}

/* Makes the user units a quarter's own metres, until cairo_restore(). */
static void save_in_quarter(const Painting *painting, guint index)
{
    OddVec corner = odd_point_metres(odd_seams_offset(painting->seams, index));
    cairo_save(painting->cr);
    cairo_translate(painting->cr, corner.x, corner.y);
}

/* Fusing */

static void add_shifted(OddQuarter *fused, OddList list, const OddObject *object, OddPoint by)
{
    odd_quarter_append(fused, list, object);
    odd_object_shift(list, odd_quarter_object(fused, list, fused->lists[list]->len - 1), by);
}

static void add_all(OddQuarter *fused, const Painting *painting, guint index, OddList list)
{
    const OddQuarter *quarter = quarter_at(painting, index);
    for (guint i = 0; i < quarter->lists[list]->len; i++)
        add_shifted(fused, list, odd_quarter_object(quarter, list, i),
                    odd_seams_offset(painting->seams, index));
}

static bool has_whole(const OddQuarter *fused, const OddSolid *uncut, OddPoint offset)
{
    ODD_EACH (const OddSolid, other, fused->solids) {
        if (other->whole && odd_point_equal(other->size, uncut->size) &&
            abs(other->at.x - uncut->at.x - offset.x) <= SAME_PLACE &&
            abs(other->at.y - uncut->at.y - offset.y) <= SAME_PLACE)
            return true;
    }
    return false;
}

/* The pieces of a building become one. */
static void add_solids(OddQuarter *fused, const Painting *painting, guint index)
{
    const OddQuarter *quarter = quarter_at(painting, index);
    OddPoint offset = odd_seams_offset(painting->seams, index);
    ODD_EACH (const OddSolid, solid, quarter->solids) {
        OddSolid uncut;
        if (!odd_solid_uncut(quarter, solid, &uncut)) {
            add_shifted(fused, ODD_LIST_SOLIDS, &solid->object, offset);
            continue;
        }
        if (!has_whole(fused, &uncut, offset))
            add_shifted(fused, ODD_LIST_SOLIDS, &uncut.object, offset);
        odd_footprint_clear(&uncut.footprint);
    }
}

/* Streets run on past the sheet's edge, as they do through a gate. */
static void open_all_sides(OddQuarter *fused)
{
    for (OddCompass side = ODD_NORTH; side <= ODD_WEST; side++) {
        OddCm length = side == ODD_NORTH || side == ODD_SOUTH ? fused->size.x : fused->size.y;
        OddGate gate = {.side = side, .offset = length / 2, .width = length};
        odd_quarter_append(fused, ODD_LIST_GATES, &gate.object);
    }
}

static OddQuarter *fuse_scenery(const Painting *painting)
{
    OddQuarter *fused = odd_quarter_new(1, "", painting->sheet->size);
    open_all_sides(fused);
    ODD_EACH (const guint, index, painting->shown) {
        add_all(fused, painting, *index, ODD_LIST_STREETS);
        add_all(fused, painting, *index, ODD_LIST_AREAS);
        add_solids(fused, painting, *index);
    }
    return fused;
}

/* Scenery */

static bool have_same_colours(const Painting *painting, guint a, guint b)
{
    return a == b || (quarter_at(painting, a)->has_origin && quarter_at(painting, b)->has_origin &&
                      style_at(painting, a) == style_at(painting, b));
}

static void path_quarter(const Painting *painting, guint index)
{
    OddBounds bounds = odd_seams_bounds(painting->seams, index);
    OddVec size = odd_bounds_size(bounds);
    cairo_rectangle(painting->cr, bounds.min.x, bounds.min.y, size.x, size.y);
}

/* Paints all the quarters that have the colours of `model`. Each paints its own parks and plazas,
 * since only it knows which lies over which. */
static void paint_scenery(const Painting *painting, OddQuarter *fused, guint model,
                          OddLayers layers)
{
    const OddStyle *style = style_at(painting, model);
    fused->id = quarter_at(painting, model)->id;
    fused->has_origin = quarter_at(painting, model)->has_origin;
    cairo_save(painting->cr);
    ODD_EACH (const guint, index, painting->shown)
        if (have_same_colours(painting, model, *index))
            path_quarter(painting, *index);
    cairo_clip(painting->cr);
    OddEasel easel = easel_of(painting, fused, style);
    if (layers & ODD_LAYER_GROUND) {
        odd_paint_earth(&easel);
        ODD_EACH (const guint, index, painting->shown) {
            save_in_quarter(painting, *index);
            OddEasel own = easel_of(painting, quarter_at(painting, *index), style);
            odd_paint_areas(&own);
            cairo_restore(painting->cr);
        }
        odd_paint_water(&easel);
    }
    if (layers & ODD_LAYER_STREETS)
        odd_paint_streets(&easel);
    if (layers & ODD_LAYER_SOLIDS)
        odd_paint_solids(&easel);
    cairo_restore(painting->cr);
}

static void paint_all_scenery(const Painting *painting, OddLayers layers)
{
    g_autoptr(OddQuarter) fused = fuse_scenery(painting);
    const guint *shown = (const void *)painting->shown->data;
    for (guint i = 0; i < painting->shown->len; i++) {
        guint first = 0;
        while (!have_same_colours(painting, shown[first], shown[i]))
            first++;
        if (first == i)
            paint_scenery(painting, fused, shown[i], layers);
    }
}

/* Marks and lettering */

/* In the quarter's metres. It keeps clear of the rim. */
static OddVec badge_place(const Painting *painting, const OddQuarter *quarter)
{
    const OddItem *flag = odd_quarter_find_item(quarter, ODD_ITEM_FLAG);
    OddVec size = odd_point_metres(quarter->size);
    OddVec at = flag ? odd_point_metres(flag->at) : odd_vec_scale(size, 0.5);
    OddVec shift = odd_vec_scale(badge_shift, painting->pixel);
    return odd_vec_add(at, odd_vec(at.x + 2 * shift.x > 0 ? shift.x : -shift.x,
                                   at.y + 2 * shift.y > 0 ? shift.y : -shift.y));
}

static void paint_badge(const Painting *painting, guint index)
{
    const OddQuarter *quarter = quarter_at(painting, index);
    odd_save_upright(painting->cr, badge_place(painting, quarter));
    odd_path_circle(painting->cr, ORIGIN, ODD_MAP_BADGE_PIXELS + 1.5);
    odd_fill(painting->cr, ODD_WHITE);
    odd_paint_badge(painting->cr, quarter->id, style_at(painting, index)->colours.accent, ORIGIN,
                    ODD_MAP_BADGE_PIXELS);
    for (OddSide side = ODD_BLUE; side <= ODD_YELLOW; side++)
        if (painting->town->starts.quarters[side] == quarter->id)
            odd_paint_start_mark(painting->cr, side, ORIGIN, ODD_MAP_BADGE_PIXELS);
    cairo_restore(painting->cr);
}

/* Every street takes part, so that no name moves with the clip. */
static void paint_street_names(const Painting *painting, OddLayers layers)
{
    g_autoptr(OddQuarter) fused = odd_quarter_new(1, "", painting->sheet->size);
    for (guint i = 0; i < painting->sheet->n_quarters; i++) {
        guint index = painting->sheet->quarters[i];
        add_all(fused, painting, index, ODD_LIST_STREETS);
        if (layers & ODD_LAYER_ITEMS)
            add_all(fused, painting, index, ODD_LIST_ITEMS);
        /* Names keep clear of a badge as they do of an item. */
        OddItem badge = {.at = odd_point_cm(badge_place(painting, quarter_at(painting, index)))};
        if (layers & ODD_LAYER_BADGES)
            add_shifted(fused, ODD_LIST_ITEMS, &badge.object,
                        odd_seams_offset(painting->seams, index));
    }
    odd_letter_streets(painting->cr, fused, style_at(painting, painting->sheet->quarters[0]), true);
}

static void paint_link_number(cairo_t *cr, const OddGateFrame *frame, const OddPassage *passage)
{
    g_autofree char *text = g_strdup_printf("%d", passage->link);
    OddTextStyle style = {number_size, true,      odd_passage_colour(passage),
                          .halo = 2,   ODD_WHITE, .anchor = {0.5, 0.5}};
    odd_save_upright(
        cr, odd_vec_step(frame->middle, frame->outward, number_stand_off * odd_pixel_size(cr)));
    odd_text_draw(cr, text, ORIGIN, &style);
    cairo_restore(cr);
}

static void paint_gates(const Painting *painting, guint index, OddLayers layers)
{
    const OddQuarter *quarter = quarter_at(painting, index);
    for (guint i = 0; i < quarter->gates->len; i++) {
        if (odd_seams_has_gate(painting->seams, index, i))
            continue;
        const OddGate *gate = &g_array_index(quarter->gates, OddGate, i);
        const OddPassage *passage = odd_atlas_passage(painting->atlas, index, i);
        OddGateFrame frame = odd_gate_frame(quarter, gate);
        if (layers & ODD_LAYER_GATES)
            odd_paint_gate(painting->cr, &frame, gate->is_bare, odd_passage_colour(passage));
        if (layers & ODD_LAYER_GATE_LABELS && passage)
            paint_link_number(painting->cr, &frame, passage);
    }
}

static void paint_marks(const Painting *painting, guint index, OddLayers layers)
{
    save_in_quarter(painting, index);
    paint_gates(painting, index, layers);
    odd_paint_quarter(painting->cr, painting->town, painting->atlas, index,
                      layers & (ODD_LAYER_ITEMS | ODD_LAYER_PATHS | ODD_LAYER_PINS));
    if (layers & ODD_LAYER_BADGES)
        paint_badge(painting, index);
    cairo_restore(painting->cr);
}

void odd_paint_joined_map(cairo_t *cr, const OddTown *town, const OddAtlas *atlas,
                          const OddSeams *seams, guint sheet, OddLayers layers)
{
    g_autoptr(GArray) shown = g_array_new(FALSE, FALSE, sizeof(guint));
    Painting painting = {
        cr, town, atlas, seams, odd_seams_sheet(seams, sheet), odd_pixel_size(cr), shown};
    OddBounds clip = odd_clip_bounds(cr);
    clip = odd_bounds_around(clip.min, clip.max,
                             MAX(reach_over_cut, ODD_LINK_NUMBER_REACH * painting.pixel));
    for (guint i = 0; i < painting.sheet->n_quarters; i++)
        if (odd_bounds_meet(clip, odd_seams_bounds(seams, painting.sheet->quarters[i])))
            g_array_append_val(shown, painting.sheet->quarters[i]);
    if (painting.pixel == 0 || shown->len == 0)
        return;

    odd_save_plain(cr);
    cairo_set_tolerance(cr, ODD_MAP_TOLERANCE);
    if (layers & ODD_LAYERS_SCENERY)
        paint_all_scenery(&painting, layers);
    if (layers & ODD_LAYER_STREET_NAMES)
        paint_street_names(&painting, layers);
    ODD_EACH (const guint, index, shown)
        paint_marks(&painting, *index, layers);
    cairo_restore(cr);
}
