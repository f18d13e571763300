#include "shared/draw/town-legend.h"

#include "shared/base/i18n.h"
#include "shared/draw/figure.h"
#include "shared/draw/quarter-painter.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"
#include "shared/town/junction.h"

#define ORIGIN ((OddVec){0, 0})

enum {
    MOST_STYLES = 12,
    ANY_LOOK = -1,
};

static const double row_height = 33, text_gap = 9, column_gap = 10;
static const OddVec swatch = {40, 24};

/* What the map shows. */
typedef struct {
    const OddTown *town;
    const OddQuarter *quarter;
    guint index;
    bool is_whole_town;
    const OddSeams *seams; /* or NULL */
} Scope;

struct OddLegendSubject {
    const char *text;
    bool (*is_in)(const Scope *scope, const OddLegendSubject *subject);
    void (*paint)(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject);
    int kind; /* of solid, area or item; a surface; or a side */
    int look;
    OddPoint size; /* of a solid in its swatch */
    OddCm height;
};

/* Whether a quarter has it */

static bool has_solid(const Scope *scope, const OddLegendSubject *subject)
{
    const char *look = subject->look < 0 ? NULL : g_intern_string(odd_look_names[subject->look]);
    ODD_EACH (const OddSolid, solid, scope->quarter->solids) {
        if (look ? solid->look == look
                 : (int)solid->kind == subject->kind &&
                       (solid->kind == ODD_SOLID_BUILDING || odd_look_find(solid->look) < 0))
            return true;
    }
    return false;
}

static bool has_landmark(const Scope *scope, const OddLegendSubject *subject)
{
    ODD_EACH (const OddSolid, solid, scope->quarter->solids)
        if (odd_solid_is_landmark(solid))
            return true;
    return false;
}

static bool has_street(const Scope *scope, const OddLegendSubject *subject)
{
    ODD_EACH (const OddStreet, street, scope->quarter->streets)
        if ((int)odd_street_surface(odd_town_quarter_style(scope->town, scope->quarter), street) ==
            subject->kind)
            return true;
    return false;
}

static bool has_area(const Scope *scope, const OddLegendSubject *subject)
{
    ODD_EACH (const OddArea, area, scope->quarter->areas)
        if ((int)area->kind == subject->kind)
            return true;
    return false;
}

/* A street that only grazes a bank covers less than a square metre. */
static bool has_bridge(const Scope *scope, const OddLegendSubject *subject)
{
    ODD_EACH (const OddArea, area, scope->quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) whole = odd_footprint_polygon(&area->footprint);
        g_autoptr(OddPolygon) open = odd_area_open_water(scope->quarter, area);
        if (odd_polygon_area(whole) - odd_polygon_area(open) > 1)
            return true;
    }
    return false;
}

static bool has_item(const Scope *scope, const OddLegendSubject *subject)
{
    return odd_quarter_find_item(scope->quarter, subject->kind) != NULL;
}

static bool has_gate(const Scope *scope, const OddLegendSubject *subject)
{
    for (guint i = 0; i < scope->quarter->gates->len; i++)
        if (g_array_index(scope->quarter->gates, OddGate, i).is_door == subject->kind &&
            !(scope->seams && odd_seams_has_gate(scope->seams, scope->index, i)))
            return true;
    return false;
}

static bool has_labelled_gate(const Scope *scope, const OddLegendSubject *subject)
{
    return !scope->seams && has_gate(scope, subject);
}

static bool has_numbered_gate(const Scope *scope, const OddLegendSubject *subject)
{
    return scope->seams && has_gate(scope, subject);
}

static bool has_door_line(const Scope *scope, const OddLegendSubject *subject)
{
    return scope->is_whole_town && !scope->seams && has_gate(scope, subject);
}

/* The whole town's links are searched only once. */
static bool has_mirror(const Scope *scope, const OddLegendSubject *subject)
{
    OddId id = scope->quarter->id;
    if (scope->is_whole_town && scope->index > 0)
        return false;
    ODD_EACH (const OddLink, link, scope->town->links)
        if (link->mirror &&
            (scope->is_whole_town || link->a.quarter == id || link->b.quarter == id))
            return true;
    return false;
}

static bool has_start(const Scope *scope, const OddLegendSubject *subject)
{
    return scope->town->starts.quarters[subject->kind] == scope->quarter->id;
}

/* Swatches of scenery are tiny quarters, 10 m by 6, which the map's own painters paint. */

static OddQuarter *sample_new(void)
{
    return odd_quarter_new(1, "", (OddPoint){1000, 600});
}

static void paint_sample(cairo_t *cr, const OddStyle *style, const OddQuarter *sample, bool ground)
{
    OddVec size = odd_point_metres(sample->size);
    cairo_translate(cr, -swatch.x / 2, -swatch.y / 2);
    cairo_scale(cr, swatch.x / size.x, swatch.y / size.y);
    OddEasel easel = {cr, sample, style, {ORIGIN, size}, odd_pixel_size(cr)};
    odd_easel_save_inside(&easel);
    if (ground)
        odd_paint_ground(&easel);
    odd_paint_streets(&easel);
    odd_paint_solids(&easel);
    cairo_restore(cr);
}

static void add_area(OddQuarter *sample, OddAreaKind kind, OddCm width)
{
    OddArea area = {.id = 1, .kind = kind, .at = {500, 300}, .size = {width, 600}};
    odd_quarter_append(sample, ODD_LIST_AREAS, &area.object);
}

static void add_street(OddQuarter *sample, OddSurface surface, OddCm width, OddCm sidewalk)
{
    OddStreet street = {.id = 2,
                        .from = {0, 300},
                        .to = {1000, 300},
                        .width = width,
                        .sidewalk = sidewalk,
                        .surface = surface};
    odd_quarter_append(sample, ODD_LIST_STREETS, &street.object);
}

static void solid_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    g_autoptr(OddQuarter) sample = sample_new();
    OddSolid solid = {.id = 1,
                      .kind = subject->kind,
                      .height = subject->height,
                      .at = {500, 300},
                      .size = subject->size};
    if (subject->kind == ODD_SOLID_BUILDING)
        solid.look = g_array_index(style->buildings, OddStyleSolid, 0).look;
    else if (subject->look >= 0)
        solid.look = g_intern_string(odd_look_names[subject->look]);
    odd_quarter_append(sample, ODD_LIST_SOLIDS, &solid.object);
    paint_sample(cr, style, sample, false);
}

static void street_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    g_autoptr(OddQuarter) sample = sample_new();
    bool asphalt = subject->kind == ODD_SURFACE_ASPHALT;
    add_street(sample, subject->kind, asphalt ? 380 : 450, asphalt ? 80 : 0);
    paint_sample(cr, style, sample, false);
}

static void area_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    g_autoptr(OddQuarter) sample = sample_new();
    add_area(sample, subject->kind, 1000);
    paint_sample(cr, style, sample, true);
}

static void bridge_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    g_autoptr(OddQuarter) sample = sample_new();
    add_area(sample, ODD_AREA_WATER, 620);
    add_street(sample, ODD_SURFACE_COBBLES, 220, 0);
    paint_sample(cr, style, sample, true);
}

static void landmark_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_paint_landmark_symbol(cr, ORIGIN, ODD_ITEM_PIXELS);
}

static void item_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_paint_item_symbol(cr, subject->kind, ORIGIN, 1.2 * ODD_ITEM_PIXELS);
}

static void gate_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_paint_gate(cr, &(OddGateFrame){{0, 3}, {0, -1}, 14}, false, ODD_LINK_COLOUR);
}

static void door_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_paint_door_symbol(cr, odd_vec(0, 9), odd_vec(0, -1), 9, ODD_LINK_COLOUR);
}

static void door_line_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_set_dashes(cr, 6, 4);
    odd_path_segment(cr, odd_vec(-18, 0), odd_vec(18, 0));
    odd_stroke(cr, ODD_GRAPH_LINE_COLOUR, 2);
}

static void mirror_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_path_segment(cr, odd_vec(-18, 0), odd_vec(18, 0));
    odd_stroke(cr, ODD_MIRROR_COLOUR, 3);
    odd_paint_mirror_symbol(cr, ORIGIN, 8);
}

static void start_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_paint_start_mark(cr, subject->kind, ORIGIN, 8);
}

static void style_swatch(cairo_t *cr, const OddStyle *style, const OddLegendSubject *subject)
{
    odd_path_circle(cr, ORIGIN, 10);
    odd_fill(cr, style->colours.accent);
}

#define SOLID(kind, look) has_solid, solid_swatch, ODD_SOLID_##kind, (look)

static const OddLegendSubject subjects[] = {
    {N_("Building"), SOLID(BUILDING, ANY_LOOK), {880, 480}, 300},
    {N_("Landmark"), has_landmark, landmark_swatch},
    {N_("Town wall"), SOLID(WALL, ODD_LOOK_TOWN_WALL), {1100, 220}, 100},
    {N_("Wall"), SOLID(WALL, ANY_LOOK), {940, 90}, 100},
    {N_("Fence"), SOLID(FENCE, ANY_LOOK), {940, 25}, 100},
    {N_("Hedge"), SOLID(FENCE, ODD_LOOK_HEDGE), {900, 120}, 100},
    {N_("Street"), has_street, street_swatch, ODD_SURFACE_ASPHALT},
    {N_("Cobbled street"), has_street, street_swatch, ODD_SURFACE_COBBLES},
    {N_("Gravel path"), has_street, street_swatch, ODD_SURFACE_GRAVEL},
    {N_("Dirt track"), has_street, street_swatch, ODD_SURFACE_DIRT},
    {N_("Plaza"), has_area, area_swatch, ODD_AREA_PLAZA},
    {N_("Park or garden"), has_area, area_swatch, ODD_AREA_PARK},
    {N_("Tree"), SOLID(PROP, ODD_LOOK_TREE), {40, 40}, 820},
    {N_("Water"), has_area, area_swatch, ODD_AREA_WATER},
    {N_("Bridge"), has_bridge, bridge_swatch},
    {N_("Boat"), SOLID(PROP, ODD_LOOK_BOAT), {860, 320}, 100},
    {N_("Market stall"), SOLID(PROP, ODD_LOOK_STALL), {560, 380}, 100},
    {N_("Well"), SOLID(PROP, ODD_LOOK_WELL), {420, 420}, 100},
    {N_("Flag"), has_item, item_swatch, ODD_ITEM_FLAG},
    {N_("Spawn"), has_item, item_swatch, ODD_ITEM_SPAWN},
    {N_("Gun box"), has_item, item_swatch, ODD_ITEM_GUN_BOX},
    {N_("Heal box"), has_item, item_swatch, ODD_ITEM_HEAL_BOX},
    {N_("Gate, and where it leads"), has_labelled_gate, gate_swatch, false},
    {N_("Gate to the one with the same number"), has_numbered_gate, gate_swatch, false},
    {N_("Door, and the way in"), has_gate, door_swatch, true},
    {N_("Link through a door"), has_door_line, door_line_swatch, true},
    {N_("Mirror link: left and right swap"), has_mirror, mirror_swatch},
    {N_("Blue starts here"), has_start, start_swatch, ODD_BLUE},
    {N_("Yellow starts here"), has_start, start_swatch, ODD_YELLOW},
};

static const OddLegendSubject style_subject = {.paint = style_swatch};

/* The colours of the quarters' badges. */
static void add_styles(GArray *entries, const OddTown *town)
{
    g_autoptr(GPtrArray) seen = g_ptr_array_new();
    for (guint i = 0; i < town->quarters->len && seen->len < MOST_STYLES; i++) {
        const OddStyle *style = odd_town_quarter_style(town, odd_town_quarter(town, i));
        if (g_ptr_array_find(seen, style, NULL))
            continue;
        g_ptr_array_add(seen, (gpointer)style);
        OddTownLegendEntry entry = {odd_style_title(style->name), &style_subject, style};
        g_array_append_val(entries, entry);
    }
}

GArray *odd_town_legend_new(const OddTown *town, int quarter, const OddSeams *seams)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(OddTownLegendEntry));
    guint end = quarter < 0 ? town->quarters->len : (guint)quarter + 1;
    for (const OddLegendSubject *subject = subjects; subject < subjects + G_N_ELEMENTS(subjects);
         subject++) {
        for (guint i = (guint)MAX(quarter, 0); i < end; i++) {
            Scope scope = {town, odd_town_quarter(town, i), i, quarter < 0, seams};
            if (!subject->is_in(&scope, subject))
                continue;
            OddTownLegendEntry entry = {_(subject->text), subject,
                                        odd_town_quarter_style(town, scope.quarter)};
            g_array_append_val(entries, entry);
            break;
        }
    }
    if (quarter < 0 && !seams)
        add_styles(entries, town);
    return entries;
}

double odd_paint_town_legend(cairo_t *cr, const GArray *entries, OddVec corner, double width)
{
    guint rows = (entries->len + 1) / 2;
    OddTextStyle text = {.size = 13.5,
                         .colour = ODD_INK,
                         .anchor = {0, 0.5},
                         .lines = 2,
                         .width = (width - column_gap) / 2 - swatch.x - text_gap};
    for (guint i = 0; cr && i < entries->len; i++) {
        const OddTownLegendEntry *entry = &g_array_index(entries, OddTownLegendEntry, i);
        OddVec at = {corner.x + (i < rows ? 0 : (width + column_gap) / 2) + swatch.x / 2,
                     corner.y + ((i < rows ? i : i - rows) + 0.5) * row_height};
        odd_text_draw(cr, entry->text, odd_vec(at.x + swatch.x / 2 + text_gap, at.y), &text);
        odd_save_plain(cr);
        cairo_translate(cr, at.x, at.y);
        entry->subject->paint(cr, entry->style, entry->subject);
        cairo_restore(cr);
    }
    return rows * row_height;
}
