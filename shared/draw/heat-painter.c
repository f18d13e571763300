#include "shared/draw/heat-painter.h"

#include "shared/draw/shapes.h"

enum {
    SAMPLES = 3, /* along a cell's side */
    RIM = 4,     /* the cells over which a count spreads, to each side */
    BLOT = (2 * RIM + 1) * SAMPLES,
};

static const struct {
    double spread;   /* the standard deviation of the blur, in cells */
    double contrast; /* of the logarithmic scale: the peak over the density at which it bends */
} looks[ODD_N_HEATS] = {
    [ODD_HEAT_TRAFFIC] = {0.65, 150},
    [ODD_HEAT_DEATHS] = {1.0, 30},
};

/* The warmth below which the colour fades out, and its opacity from there on. */
static const double faint = 0.22, opacity = 0.88;

/* Counts, blurred. */
typedef struct {
    int left, top;     /* in cells */
    int width, height; /* in samples */
    float *densities;  /* NULL if nothing was counted */
} Field;

OddColour odd_heat_colour(double warmth)
{
    static const OddColour ramp[] = {ODD_RGB(0x4b2ab5), ODD_RGB(0x8a1fa8), ODD_RGB(0xd92662),
                                     ODD_RGB(0xfb7d22), ODD_RGB(0xfff3a6)};
    double place = CLAMP(warmth, 0, 1) * (G_N_ELEMENTS(ramp) - 1);
    size_t step = MIN((size_t)place, G_N_ELEMENTS(ramp) - 2);
    return odd_colour_mix(ramp[step], ramp[step + 1], place - (double)step);
}

static void gather_plot(const OddPlot *plot, const OddHeatChoice *choice, GPtrArray *cells)
{
    ODD_EACH_NODE (node, plot->cells) {
        OddHeatCell *cell = g_tree_node_key(node);
        if (odd_counts_of(cell->heats[choice->heat], choice->side))
            g_ptr_array_add(cells, cell);
    }
}

static GPtrArray *gather(const OddSurvey *survey, const OddHeatChoice *choice)
{
    GPtrArray *cells = g_ptr_array_new();
    const OddPlot *plot = odd_survey_plot(survey, choice->plot);
    if (plot->cells)
        gather_plot(plot, choice, cells);
    if (choice->plot == ODD_ALL_PLOTS)
        ODD_EACH_NODE (node, survey->plots)
            gather_plot(g_tree_node_key(node), choice, cells);
    return cells;
}

static Field field_around(const GPtrArray *cells)
{
    int left = ODD_SURVEY_SIDE, top = ODD_SURVEY_SIDE, right = 0, bottom = 0;
    for (guint i = 0; i < cells->len; i++) {
        const OddHeatCell *cell = cells->pdata[i];
        left = MIN(left, cell->column);
        right = MAX(right, cell->column);
        top = MIN(top, cell->row);
        bottom = MAX(bottom, cell->row);
    }
    Field field = {left - RIM, top - RIM, (right - left) * SAMPLES + BLOT,
                   (bottom - top) * SAMPLES + BLOT};
    field.densities = g_new0(float, (gsize)field.width *field.height);
    return field;
}

static Field blur(const OddSurvey *survey, const OddHeatChoice *choice)
{
    g_autoptr(GPtrArray) cells = gather(survey, choice);
    if (cells->len == 0)
        return (Field){0};
    float bell[BLOT];
    for (int i = 0; i < BLOT; i++) {
        double away = (i - (BLOT - 1) / 2.0) / SAMPLES / looks[choice->heat].spread;
        bell[i] = (float)exp(-away * away / 2);
    }
    Field field = field_around(cells);
    for (guint i = 0; i < cells->len; i++) {
        const OddHeatCell *cell = cells->pdata[i];
        float count = (float)odd_counts_of(cell->heats[choice->heat], choice->side);
        gsize left = (gsize)(cell->column - RIM - field.left) * SAMPLES;
        gsize top = (gsize)(cell->row - RIM - field.top) * SAMPLES;
        for (gsize y = 0; y < BLOT; y++)
            for (gsize x = 0; x < BLOT; x++)
                field.densities[(top + y) * field.width + left + x] += count * bell[y] * bell[x];
    }
    return field;
}

double odd_heat_peak(const OddSurvey *survey, OddHeat heat)
{
    float peak = 0;
    ODD_EACH_NODE (node, survey->plots) {
        const OddPlot *plot = g_tree_node_key(node);
        Field field = blur(survey, &(OddHeatChoice){plot->id, heat, ODD_NO_SIDE});
        for (int i = 0; i < field.width * field.height; i++)
            peak = MAX(peak, field.densities[i]);
        g_free(field.densities);
    }
    return peak;
}

/* Premultiplied, as Cairo holds it. */
static guint32 pixel_for(double density, const OddHeatChoice *choice)
{
    if (density == 0)
        return 0;
    double contrast = looks[choice->heat].contrast;
    double warmth = log1p(contrast * density / choice->peak) / log1p(contrast);
    OddColour colour = odd_heat_colour(warmth);
    double alpha = 255 * opacity * MIN(warmth / faint, 1);
    return (guint32)alpha << 24 | (guint32)(alpha * colour.red) << 16 |
           (guint32)(alpha * colour.green) << 8 | (guint32)(alpha * colour.blue);
}

OddHeatMap odd_heat_map(const OddSurvey *survey, const OddHeatChoice *choice)
{
    Field field = blur(survey, choice);
    if (!field.densities)
        return (OddHeatMap){0};
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, field.width, field.height);
    unsigned char *rows = cairo_image_surface_get_data(surface);
    for (gsize y = 0; y < (gsize)field.height; y++) {
        guint32 *row = (void *)(rows + y * cairo_image_surface_get_stride(surface));
        for (int x = 0; x < field.width; x++)
            row[x] = pixel_for(field.densities[y * field.width + x], choice);
    }
    cairo_surface_mark_dirty(surface);
    g_free(field.densities);

    const OddSurveyGrid *grid = &survey->grid;
    OddVec corner = odd_vec_step(grid->origin, odd_vec(field.left, field.top), grid->cell);
    return (OddHeatMap){
        surface,
        {corner, odd_vec_step(corner, odd_vec(field.width, field.height), grid->cell / SAMPLES)}};
}

void odd_heat_map_clear(OddHeatMap *map)
{
    g_clear_pointer(&map->surface, cairo_surface_destroy);
}

void odd_paint_heat(cairo_t *cr, const OddHeatMap *map)
{
    if (!map->surface)
        return;
    double scale = odd_bounds_size(map->bounds).x / cairo_image_surface_get_width(map->surface);
    cairo_save(cr);
    cairo_translate(cr, map->bounds.min.x, map->bounds.min.y);
    cairo_scale(cr, scale, scale);
    cairo_set_source_surface(cr, map->surface, 0, 0);
    cairo_paint(cr);
    cairo_restore(cr);
}
