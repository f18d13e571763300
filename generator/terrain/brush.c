#include "generator/terrain/brush.h"

#include "shared/base/random.h"
#include "shared/tmx/edit.h"

/* In cells. A set that cannot close its transitions would otherwise be mended for ever. */
enum {
    MAX_RIPPLE = 8
};

/* From a cell's centre to each OddWangPlace. */
static const OddBrushSpot outward[] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                       {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};

typedef struct {
    OddBrushSpot centre;
    int ripple; /* how many cells from the stroke */
} Visit;

typedef struct {
    const OddBrushStroke *stroke;
    const OddTmxLayer *layer;
    const OddTmxCells *cells;
    /* By spot: the colour that a corner or an edge must have, and the cells that were queued. */
    GHashTable *settled;
    GArray *queue; /* Visit */
} Painting;

OddBrushSpot odd_brush_spot_near(const OddWang *wang, OddVec at)
{
    OddBrushSpot centre = odd_brush_cell((int)floor(at.x), (int)floor(at.y));
    OddBrushSpot nearest = centre;
    double least = INFINITY;
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        OddBrushSpot spot = {centre.x + outward[place].x, centre.y + outward[place].y};
        double away = odd_vec_distance(at, odd_vec(spot.x / 2.0, spot.y / 2.0));
        if (odd_wang_uses(wang, place) && away < least) {
            least = away;
            nearest = spot;
        }
    }
    return nearest;
}

static OddBrushSpot step(OddBrushSpot from, OddWangPlace place)
{
    return (OddBrushSpot){from.x + outward[place].x, from.y + outward[place].y};
}

static bool is_cell(OddBrushSpot spot)
{
    return spot.x % 2 != 0 && spot.y % 2 != 0;
}

static guint hash_spot(const void *key)
{
    const OddBrushSpot *spot = key;
    return (guint)ODD_HASH(0, spot->x, spot->y);
}

static gboolean spots_equal(const void *a, const void *b)
{
    const OddBrushSpot *p = a;
    const OddBrushSpot *q = b;
    return p->x == q->x && p->y == q->y;
}

/* False if it was settled before, and then it stays as it was. */
static bool settle(Painting *painting, OddBrushSpot spot, guint8 colour)
{
    return !g_hash_table_contains(painting->settled, &spot) &&
           g_hash_table_insert(painting->settled, g_memdup2(&spot, sizeof spot),
                               GUINT_TO_POINTER(colour));
}

static guint32 gid_at(const Painting *painting, OddBrushSpot centre)
{
    return odd_tmx_cells_get(painting->cells, (centre.x - 1) / 2, (centre.y - 1) / 2);
}

static OddWangId id_at(const Painting *painting, OddBrushSpot centre)
{
    return odd_wang_id(painting->stroke->wang, gid_at(painting, centre));
}

static void enqueue(Painting *painting, OddBrushSpot centre, int ripple)
{
    const OddTmxLayer *layer = painting->layer;
    bool inside =
        centre.x > 0 && centre.y > 0 && centre.x < 2 * layer->width && centre.y < 2 * layer->height;
    if ((inside || layer->chunked) && settle(painting, centre, 0))
        g_array_append_val(painting->queue, ((Visit){centre, ripple}));
}

/* Gives a corner or an edge its colour, and queues the cells at it that then need another tile.
 * Past the stroke itself, a set that is no overlay leaves empty and foreign cells alone. */
static void colour_spot(Painting *painting, OddBrushSpot spot, guint8 colour, int ripple)
{
    const OddWang *wang = painting->stroke->wang;
    bool free = ripple == 0 || odd_wang_is_overlay(wang);
    if ((colour == 0 && !free) || !settle(painting, spot, colour) || ripple > MAX_RIPPLE)
        return;
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        OddBrushSpot centre = step(spot, (place + 4) % ODD_WANG_PLACES);
        if (!is_cell(centre) || !odd_wang_uses(wang, place))
            continue;
        OddWangId id = id_at(painting, centre);
        if (odd_wang_colour(id, place) != colour && (id != 0 || free))
            enqueue(painting, centre, ripple);
    }
}

/* For a cell that is not of the set: the colour of a neighbour that is. */
static guint8 neighbours_colour(const Painting *painting, OddBrushSpot spot)
{
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        OddBrushSpot centre = step(spot, (place + 4) % ODD_WANG_PLACES);
        guint8 colour = is_cell(centre) ? odd_wang_colour(id_at(painting, centre), place) : 0;
        if (colour != 0)
            return colour;
    }
    return odd_wang_is_overlay(painting->stroke->wang) ? 0 : painting->stroke->colour;
}

static void repaint_cell(Painting *painting, Visit visit, GArray *changes)
{
    const OddWang *wang = painting->stroke->wang;
    OddCellChange change = {(visit.centre.x - 1) / 2, (visit.centre.y - 1) / 2,
                            gid_at(painting, visit.centre)};
    OddWangId present = odd_wang_id(wang, change.before);
    OddWangId wanted = 0;
    OddWangId firm = 0;
    for (int place = 0; place < ODD_WANG_PLACES; place++) {
        OddBrushSpot spot = step(visit.centre, place);
        void *colour = NULL;
        if (g_hash_table_lookup_extended(painting->settled, &spot, NULL, &colour)) {
            wanted |= odd_wang_only(place, GPOINTER_TO_UINT(colour));
            firm |= odd_wang_only(place, 0xff);
        } else {
            wanted |= odd_wang_only(place, present ? odd_wang_colour(present, place)
                                                   : neighbours_colour(painting, spot));
        }
    }
    guint64 dice = ODD_HASH(painting->stroke->seed, change.x, change.y);
    change.after = odd_wang_pick_nearest(wang, wanted, firm, dice);

    OddWangId chosen = odd_wang_id(wang, change.after);
    if (chosen != present)
        g_array_append_val(changes, change);
    for (int place = 0; place < ODD_WANG_PLACES; place++)
        if (odd_wang_uses(wang, place))
            colour_spot(painting, step(visit.centre, place), odd_wang_colour(chosen, place),
                        visit.ripple + 1);
}

GArray *odd_brush_plan(const OddTmx *map, OddId layer, const OddBrushStroke *stroke)
{
    g_autoptr(GHashTable) settled = g_hash_table_new_full(hash_spot, spots_equal, g_free, NULL);
    g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(Visit));
    Painting painting = {stroke, odd_tmx_layer(map, layer), odd_tmx_cells(map, layer), settled,
                         queue};
    for (guint i = 0; i < stroke->n_spots; i++) {
        OddBrushSpot spot = stroke->spots[i];
        if (!is_cell(spot)) {
            colour_spot(&painting, spot, stroke->colour, 0);
            continue;
        }
        for (int place = 0; place < ODD_WANG_PLACES; place++)
            if (odd_wang_uses(stroke->wang, place))
                colour_spot(&painting, step(spot, place), stroke->colour, 0);
    }
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(OddCellChange));
    for (guint i = 0; i < queue->len; i++)
        repaint_cell(&painting, g_array_index(queue, Visit, i), changes);
    return changes;
}

bool odd_brush_apply(OddTmx *map, OddId layer, const GArray *changes, GError **error)
{
    for (guint done = 0; done < changes->len; done++) {
        const OddCellChange *change = &g_array_index(changes, OddCellChange, done);
        if (odd_tmx_set_cell(map, layer, change->x, change->y, change->after, error))
            continue;
        for (; done > 0; done--) {
            change--;
            odd_tmx_set_cell(map, layer, change->x, change->y, change->before, NULL);
        }
        return false;
    }
    return true;
}
