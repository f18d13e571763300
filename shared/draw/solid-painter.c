/* What stands in a quarter, seen from above: buildings, walls, fences, props and their shadows. */
#include "shared/draw/scenery.h"

#include "shared/base/random.h"
#include "shared/draw/symbols.h"
#include "shared/town/palette.h"

typedef enum {
    SHAPE_BLOCK,
    SHAPE_FLAT_ROOF,
    SHAPE_GABLED_ROOF,
    SHAPE_HIPPED_ROOF,
    SHAPE_RIBBED_ROOF,
    SHAPE_ROUND,
    SHAPE_HEDGE,
    SHAPE_BUSH,
    SHAPE_TREE,
    SHAPE_PINE,
} Shape;

typedef struct {
    const char *name;
    Shape shape;
    guint32 colour; /* 0 for the style's */
} Look;

static const Look looks[] = {
    {"tree", SHAPE_TREE},
    {"pine", SHAPE_PINE},
    {"bush", SHAPE_BUSH},
    {"hedge", SHAPE_HEDGE},
    {"planter", SHAPE_HEDGE},
    {"townhouse", SHAPE_GABLED_ROOF},
    {"house", SHAPE_GABLED_ROOF},
    {"church", SHAPE_GABLED_ROOF},
    {"villa", SHAPE_HIPPED_ROOF},
    {"pavilion", SHAPE_HIPPED_ROOF},
    {"clock-tower", SHAPE_HIPPED_ROOF},
    {"spire", SHAPE_HIPPED_ROOF},
    {"obelisk", SHAPE_HIPPED_ROOF},
    {"warehouse", SHAPE_RIBBED_ROOF},
    {"factory", SHAPE_RIBBED_ROOF},
    {"container", SHAPE_RIBBED_ROOF},
    {"statue", SHAPE_ROUND},
    {"water-tower", SHAPE_ROUND},
    {"chimney", SHAPE_ROUND},
    {"windmill", SHAPE_ROUND},
    {"fountain", SHAPE_ROUND, 0x6db6dd},
    {"lamp", SHAPE_ROUND, 0xffe9a3},
    {"bin", SHAPE_ROUND, 0x4a5a52},
    {"hydrant", SHAPE_ROUND, 0xc8402f},
    {"barrel", SHAPE_ROUND, 0x55708c},
    {"bench", SHAPE_BLOCK, 0x96683f},
    {"crate", SHAPE_BLOCK, 0xb98f58},
};

static const Look plain_looks[] = {
    [ODD_SOLID_BUILDING] = {NULL, SHAPE_FLAT_ROOF},
    [ODD_SOLID_WALL] = {NULL, SHAPE_BLOCK},
    [ODD_SOLID_FENCE] = {NULL, SHAPE_BLOCK, 0x5f5144},
    [ODD_SOLID_PROP] = {NULL, SHAPE_BLOCK, 0x8b8478},
};

/* The way that light falls. */
static const OddVec light = {0.6, 0.8};
static const double shadow_per_height = 0.14, longest_shadow = 5;
static const double rib_spacing = 2.2;
static const double landmark_pixels = 8;

/* A solid that shows. */
typedef struct {
    const OddSolid *solid;
    const Look *look;
    OddBox box;
    double crown; /* its radius, or 0 */
    OddVec shadow;
} Figure;

static const Look *look_of(const OddSolid *solid)
{
    for (guint i = 0; solid->look && i < G_N_ELEMENTS(looks); i++)
        if (g_str_equal(looks[i].name, solid->look))
            return &looks[i];
    return &plain_looks[solid->kind];
}

static Figure figure_of(const OddSolid *solid)
{
    double height = odd_metres(solid->height);
    Figure figure = {solid, look_of(solid), odd_solid_box(solid)};
    double plan = MAX(figure.box.half.x, figure.box.half.y);
    if (figure.look->shape == SHAPE_BUSH)
        figure.crown = plan * 1.15;
    else if (figure.look->shape == SHAPE_TREE || figure.look->shape == SHAPE_PINE)
        figure.crown = MAX(plan, CLAMP(height * 0.3, 1, 4));
    figure.shadow = odd_vec_scale(light, MIN(height * shadow_per_height, longest_shadow));
    return figure;
}

static GArray *visible_figures(const OddEasel *easel)
{
    GArray *figures = g_array_new(FALSE, FALSE, sizeof(Figure));
    ODD_EACH (const OddSolid, solid, easel->quarter->solids) {
        double reach = odd_metres(solid->size.x) + odd_metres(solid->size.y) + 2 * longest_shadow +
                       2 * landmark_pixels * easel->pixel;
        if (!odd_easel_shows(easel, odd_point_metres(solid->at), reach))
            continue;
        Figure figure = figure_of(solid);
        double radius = MAX(figure.crown, MAX(figure.box.half.x, figure.box.half.y));
        if (solid->kind != ODD_SOLID_PROP || odd_easel_resolves(easel, radius, 1) ||
            odd_solid_is_landmark(solid))
            g_array_append_val(figures, figure);
    }
    return figures;
}

/* The ground plan, swept along the shadow. */
static void path_shadow(cairo_t *cr, const Figure *figure)
{
    OddVec corners[4], outline[8];
    odd_box_corners(&figure->box, corners);
    for (int i = 0; i < 4; i++) {
        OddVec from = corners[i], to = corners[(i + 1) % 4];
        double moves = odd_vec_cross(odd_vec_sub(to, from), figure->shadow) < 0;
        outline[2 * i] = odd_vec_step(from, figure->shadow, moves);
        outline[2 * i + 1] = odd_vec_step(to, figure->shadow, moves);
    }
    odd_path_polygon(cr, outline, 8);
}

static void paint_shadows(const OddEasel *easel, const GArray *figures)
{
    OddVec size = odd_point_metres(easel->quarter->size);
    cairo_save(easel->cr);
    cairo_rectangle(easel->cr, 0, 0, size.x, size.y);
    cairo_clip(easel->cr);
    odd_set_colour(easel->cr, odd_rgb(0x101828), 0.2);
    ODD_EACH (const Figure, figure, figures) {
        OddVec centre = odd_vec_add(figure->box.centre, figure->shadow);
        if (figure->crown > 0)
            odd_path_circle(easel->cr, centre, figure->crown * 0.9);
        else if (figure->solid->kind == ODD_SOLID_BUILDING || figure->solid->kind == ODD_SOLID_WALL)
            path_shadow(easel->cr, figure);
        else
            continue;
        cairo_fill(easel->cr);
    }
    cairo_restore(easel->cr);
}

/* The same rectangle, with its axis along its longer side. */
static OddBox lengthwise(const OddBox *box)
{
    if (box->half.x >= box->half.y)
        return *box;
    return (OddBox){box->centre, {box->half.y, box->half.x}, odd_vec_right(box->axis)};
}

static void paint_slopes(cairo_t *cr, const OddBox *plan, OddColour roof, bool hipped)
{
    OddBox box = lengthwise(plan);
    double half_ridge = box.half.x - (hipped ? box.half.y : 0);
    OddVec start = odd_vec_step(box.centre, box.axis, -half_ridge);
    OddVec end = odd_vec_step(box.centre, box.axis, half_ridge);
    OddVec ridge[] = {start, end, end, start}, corners[4];
    odd_box_corners(&box, corners);
    for (int i = 0; i < 4; i += hipped ? 1 : 2) {
        int next = (i + 1) % 4;
        OddVec inward = odd_vec_right(odd_vec_unit(odd_vec_sub(corners[next], corners[i])));
        odd_path_polygon(cr, (OddVec[]){corners[i], corners[next], ridge[next], ridge[i]}, 4);
        odd_fill(cr, odd_colour_shade(roof, 0.16 * odd_vec_dot(inward, light)));
    }
}

static void paint_ribs(cairo_t *cr, const OddBox *plan, OddColour roof)
{
    OddBox box = lengthwise(plan);
    int count = (int)(2 * box.half.x / rib_spacing);
    for (int i = 1; i < count; i++) {
        double x = box.half.x * (2.0 * i / count - 1);
        odd_path_segment(cr, odd_box_to_map(&box, odd_vec(x, -box.half.y)),
                         odd_box_to_map(&box, odd_vec(x, box.half.y)));
    }
    odd_stroke(cr, odd_colour_shade(roof, -0.12), 0.35);
}

/* A parapet shows the colour of the walls. */
static void paint_parapet(const OddEasel *easel, const OddBox *box, OddSolidColours colours)
{
    double width = MIN(0.8, MIN(box->half.x, box->half.y) / 3);
    OddBox middle = odd_box_grow(box, -width / 2);
    odd_path_box(easel->cr, &middle);
    odd_stroke(easel->cr, colours.wall, width);
}

static void paint_roof(const OddEasel *easel, const Figure *figure, OddSolidColours colours)
{
    Shape shape = figure->look->shape;
    if (shape == SHAPE_FLAT_ROOF)
        paint_parapet(easel, &figure->box, colours);
    else if (shape == SHAPE_RIBBED_ROOF)
        paint_ribs(easel->cr, &figure->box, colours.roof);
    else if (shape == SHAPE_GABLED_ROOF || shape == SHAPE_HIPPED_ROOF)
        paint_slopes(easel->cr, &figure->box, colours.roof, shape == SHAPE_HIPPED_ROOF);
}

static OddColour top_colour(const OddEasel *easel, const Figure *figure, OddSolidColours colours)
{
    if (figure->look->colour)
        return odd_rgb(figure->look->colour);
    if (figure->look->shape == SHAPE_HEDGE)
        return easel->style->colours.foliage;
    return figure->solid->kind == ODD_SOLID_WALL ? colours.wall : colours.roof;
}

static void paint_built(const OddEasel *easel, const Figure *figure)
{
    cairo_t *cr = easel->cr;
    OddSolidColours colours = odd_solid_colours(easel->style, easel->quarter, figure->solid);
    OddColour top = top_colour(easel, figure, colours), outline = odd_colour_shade(top, -0.42);
    double narrow = MIN(figure->box.half.x, figure->box.half.y);
    double line = easel->pixel * (odd_easel_resolves(easel, 1, 2) ? 0.9 : 0.6);
    bool round = figure->look->shape == SHAPE_ROUND;
    if (round && odd_easel_resolves(easel, narrow, 4)) {
        /* Its whole plan is in the way, so that shows too. */
        odd_path_box(cr, &figure->box);
        odd_fill_outlined(cr, colours.wall, odd_colour_shade(colours.wall, -0.42), line);
    }
    if (round) {
        odd_path_circle(cr, figure->box.centre, narrow * 0.9);
        odd_fill_outlined(cr, top, outline, line);
        return;
    }
    odd_path_box(cr, &figure->box);
    odd_fill(cr, top);
    if (odd_easel_resolves(easel, narrow, 3) && odd_easel_resolves(easel, 1, 1.2))
        paint_roof(easel, figure, colours);
    odd_path_box(cr, &figure->box);
    odd_stroke(cr, outline, line);
}

void odd_paint_crown(cairo_t *cr, OddVec centre, double radius, OddColour foliage)
{
    odd_path_circle(cr, centre, radius);
    odd_fill(cr, odd_colour_shade(foliage, -0.12));
    odd_path_circle(cr, odd_vec_step(centre, light, -0.2 * radius), 0.7 * radius);
    odd_fill(cr, odd_colour_shade(foliage, 0.12));
}

static void paint_pine(cairo_t *cr, OddVec centre, double radius, OddColour foliage)
{
    for (int tier = 0; tier < 2; tier++) {
        OddVec star[16];
        for (guint i = 0; i < G_N_ELEMENTS(star); i++) {
            double reach = radius * (tier ? 0.58 : 1) * (i % 2 ? 0.68 : 1);
            star[i] = odd_vec_step(centre, odd_direction(22.5 * (i + tier)), reach);
        }
        odd_path_polygon(cr, star, G_N_ELEMENTS(star));
        odd_fill(cr, odd_colour_shade(foliage, tier ? -0.08 : -0.3));
    }
}

static void paint_plant(const OddEasel *easel, const Figure *figure)
{
    double variation = (double)(odd_hash_mix(0, (guint64)figure->solid->id) % 5) * 0.04 - 0.08;
    OddColour foliage = odd_colour_shade(easel->style->colours.foliage, variation);
    if (!odd_easel_resolves(easel, figure->crown, 3)) {
        odd_path_circle(easel->cr, figure->box.centre, figure->crown);
        odd_fill(easel->cr, foliage);
    } else if (figure->look->shape == SHAPE_PINE) {
        paint_pine(easel->cr, figure->box.centre, figure->crown, foliage);
    } else {
        odd_paint_crown(easel->cr, figure->box.centre, figure->crown, foliage);
    }
    /* Close up the trunk shows, since that is what people walk into. */
    if (figure->look->shape != SHAPE_BUSH && odd_easel_resolves(easel, 1, 12)) {
        odd_path_box(easel->cr, &figure->box);
        odd_fill(easel->cr, odd_colour_shade(foliage, -0.5));
    }
}

void odd_paint_solids(const OddEasel *easel)
{
    g_autoptr(GArray) figures = visible_figures(easel);
    if (odd_easel_resolves(easel, 1, 1.2))
        paint_shadows(easel, figures);
    ODD_EACH (const Figure, figure, figures)
        if (figure->crown == 0)
            paint_built(easel, figure);
    ODD_EACH (const Figure, figure, figures)
        if (figure->crown > 0)
            paint_plant(easel, figure);
    ODD_EACH (const Figure, figure, figures) {
        if (odd_solid_is_landmark(figure->solid)) {
            odd_save_upright(easel->cr, figure->box.centre);
            odd_paint_landmark_symbol(easel->cr, odd_vec(0, 0),
                                      MIN(landmark_pixels, 7 / easel->pixel));
            cairo_restore(easel->cr);
        }
    }
}
