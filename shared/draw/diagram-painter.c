#include "shared/draw/diagram-painter.h"

#include "shared/draw/diagram-parts.h"
#include "shared/draw/symbols.h"
#include "shared/draw/text.h"

static const double line_width = 0.016, longest_dashed = 400;
static const double smallest_text_pixels = 6.5, smallest_vertex_pixels = 2;
static const double smallest_mark_pixels = 6;

/* One painting. Lengths are in spacings, the user units of `cr`. */
typedef struct {
    cairo_t *cr;
    const OddDiagram *diagram;
    OddDiagramLook look;
    OddBounds clip;
    double pixel;
    OddColour ink, ground, line;
    bool lettered;
} Painting;

static OddColour line_colour(const Painting *painting, const OddDiagramLine *line)
{
    if (!line->mirror)
        return painting->line;
    return odd_colour_shade(ODD_MIRROR_COLOUR, painting->look.dark ? 0.3 : 0);
}

/* Only the parts that meet the clip, since a line can cross the whole diagram. */
static void path_visible(const Painting *painting, const OddDiagramLine *line)
{
    const OddVec *points = odd_diagram_line_points(painting->diagram, line);
    guint first = line->count, last = 0;
    for (guint i = 1; i < line->count; i++) {
        if (odd_bounds_meet(painting->clip, odd_bounds_around(points[i - 1], points[i], 0.1))) {
            first = MIN(first, i - 1);
            last = i;
        }
    }
    if (first < last)
        odd_path_line(painting->cr, points + first, last - first + 1);
}

static void paint_lines(const Painting *painting)
{
    ODD_EACH (const OddDiagramLine, line, painting->diagram->lines) {
        if (line->count && odd_bounds_meet(painting->clip, line->bounds)) {
            /* A dashed line is drawn whole, so that its dashes do not depend on the clip. */
            bool dashed = line->by_door && painting->lettered &&
                          odd_vec_length(odd_bounds_size(line->bounds)) < longest_dashed;
            odd_set_dashes(painting->cr, 3 * line_width, dashed ? 2 * line_width : 0);
            if (dashed)
                odd_path_line(painting->cr, odd_diagram_line_points(painting->diagram, line),
                              line->count);
            else
                path_visible(painting, line);
            odd_stroke(painting->cr, line_colour(painting, line),
                       MAX(line_width, 0.7 * painting->pixel) * (line->mirror ? 1.4 : 1) *
                           (line->is_fold ? 0.35 : 1));
        }
    }
    odd_set_dashes(painting->cr, 0, 0);
}

static void paint_tag(const Painting *painting, const OddDiagramLine *line)
{
    OddVec centre = odd_bounds_centre(line->tag);
    if (!line->numbered) {
        odd_paint_mirror_symbol(painting->cr, centre, ODD_TAG_HEIGHT / 2);
        return;
    }
    odd_path_rounded(painting->cr, line->tag, ODD_TAG_HEIGHT / 4);
    OddColour fill = line->mirror ? ODD_MIRROR_COLOUR : painting->ground;
    odd_fill_outlined(painting->cr, fill, line_colour(painting, line), line_width / 2);
    g_autofree char *number = g_strdup_printf("%d", line->id);
    OddTextStyle style = {ODD_TAG_SIZE, true, odd_colour_legible_on(fill), .anchor = {0.5, 0.5}};
    odd_text_draw(painting->cr, number, centre, &style);
}

/* Fades the lines behind a text, which can still be followed. */
static void paint_veil(const Painting *painting, const char *text, OddVec at,
                       const OddTextStyle *style)
{
    OddVec size = {odd_text_measure(text, style).x, ODD_NAME_LEADING};
    at.x += (0.5 - style->anchor.x) * size.x;
    size.x += ODD_NAME_SIZE / 3;
    odd_path_rounded(painting->cr, odd_bounds_centred(at, size), ODD_NAME_SIZE / 4);
    odd_set_colour(painting->cr, painting->ground, 0.8);
    cairo_fill(painting->cr);
}

static void paint_name(const Painting *painting, const OddDiagramVertex *vertex)
{
    OddBounds box = vertex->name_box;
    OddTextStyle style = {
        .size = ODD_NAME_SIZE,
        .bold = true,
        .colour = painting->ink,
        .anchor = {vertex->name_anchor, 0.5},
        .width = odd_bounds_size(box).x,
        .shrinks = true,
    };
    for (int i = 0; i < 2 && vertex->name[i]; i++) {
        OddVec at = {box.min.x + style.width * style.anchor.x,
                     box.min.y + ODD_NAME_LEADING * (i + 0.5)};
        if (vertex->name_crossed)
            paint_veil(painting, vertex->name[i], at, &style);
        odd_text_draw(painting->cr, vertex->name[i], at, &style);
    }
}

static void paint_vertex(const Painting *painting, guint index)
{
    const OddDiagramVertex *vertex = odd_diagram_vertex(painting->diagram, index);
    const OddSide *owners = painting->look.owners;
    bool start = !owners && vertex->start != ODD_NO_SIDE;
    double smallest = start ? smallest_mark_pixels : smallest_vertex_pixels;
    double radius = MAX(ODD_VERTEX_RADIUS, smallest * painting->pixel);
    if (!odd_bounds_meet(painting->clip, odd_bounds_around(vertex->at, vertex->at, 2 * radius)))
        return;
    if (painting->lettered || start) {
        odd_path_circle(painting->cr, vertex->at, 1.17 * radius);
        odd_fill(painting->cr, painting->ground);
    }
    OddColour colour = owners ? odd_side_colour(owners[index]) : vertex->colour;
    odd_paint_badge(painting->cr, vertex->id, colour, vertex->at, radius);
    if (start)
        odd_paint_start_mark(painting->cr, vertex->start, vertex->at, radius);
}

static void paint_leaders(const Painting *painting)
{
    double radius = MAX(0.7 * ODD_VERTEX_RADIUS, smallest_mark_pixels * painting->pixel);
    for (int side = 0; side < ODD_MAX_SEATS; side++) {
        int quarter = painting->look.leaders[side];
        if (quarter < 0 || quarter >= (int)painting->diagram->vertices->len)
            continue;
        OddVec at =
            odd_vec_step(odd_diagram_vertex(painting->diagram, quarter)->at,
                         odd_vec(side % 2 ? 1 : -1, side > ODD_YELLOW ? 1 : -1), 1.3 * radius);
        odd_paint_side_symbol(painting->cr, side, at, radius);
    }
}

static void paint_lettering(const Painting *painting)
{
    ODD_EACH (const OddDiagramLine, line, painting->diagram->lines)
        if (line->count && (line->numbered || line->mirror) &&
            odd_bounds_meet(painting->clip, line->tag))
            paint_tag(painting, line);
    ODD_EACH (const OddDiagramVertex, vertex, painting->diagram->vertices)
        if (odd_bounds_meet(painting->clip, vertex->name_box))
            paint_name(painting, vertex);
}

void odd_paint_diagram(cairo_t *cr, const OddDiagram *diagram, const OddDiagramLook *look)
{
    odd_save_plain(cr);
    cairo_scale(cr, diagram->spacing, diagram->spacing);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_BEVEL);
    bool dark = look && look->dark;
    OddBounds clip = odd_clip_bounds(cr);
    Painting painting = {
        .cr = cr,
        .diagram = diagram,
        .look = look ? *look : (OddDiagramLook){0},
        .clip = odd_bounds_around(clip.min, clip.max, ODD_NAME_SIZE),
        .pixel = odd_pixel_size(cr),
        .ink = dark ? odd_rgb(0xf0f0f0) : ODD_INK,
        .ground = dark                     ? odd_rgb(0x24272c)
                  : look && look->on_paper ? ODD_PAPER
                                           : ODD_WHITE,
        .line = dark ? odd_rgb(0x7d8794) : ODD_GRAPH_LINE_COLOUR,
    };
    painting.lettered = ODD_NAME_SIZE >= smallest_text_pixels * painting.pixel;

    paint_lines(&painting);
    if (painting.lettered)
        paint_lettering(&painting);
    for (guint i = 0; i < diagram->vertices->len; i++)
        paint_vertex(&painting, i);
    if (painting.look.leaders)
        paint_leaders(&painting);
    cairo_restore(cr);
}
