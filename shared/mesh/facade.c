#include "shared/mesh/facade.h"

#include "shared/base/random.h"

/* How far each layer stands off the wall. */
#define BAND_LAYER (-0.015)
#define SHUTTER_LAYER (-0.023) /* and timbers */
#define FRAME_LAYER (-0.03)
#define GLASS_LAYER (-0.045)
#define BAR_LAYER (-0.06)
#define FRAME 0.11
#define CORNER 0.35 /* of plain wall at each end */
#define FACING 0.7  /* the cosine within which a wall faces the front */

enum {
    MOST_STOREYS = 40,
    MOST_BAYS = 60,
    MOST_WINDOWS = 6000, /* of a building */
    FRAMED_STOREYS = 5,
};

enum {
    TOPIC_DOOR = 200,
    TOPIC_DOOR_BAY,
    TOPIC_SHUTTERS,
    TOPIC_FLOWERS,
    TOPIC_SHOP,
    TOPIC_AWNING,
    TOPIC_BASE,
};

static const OddColour paint = ODD_RGB(0xf7f4ec), timber = ODD_RGB(0x5c3d2b);
static const OddColour low_glass = ODD_RGB(0x2f4156), high_glass = ODD_RGB(0x7499b8);
/* Of doors, shutters and shop fronts. */
static const OddColour gloss[] = {ODD_RGB(0x6a4430), ODD_RGB(0x36594a), ODD_RGB(0x7d3430),
                                  ODD_RGB(0x3a5570), ODD_RGB(0x5b7a68), ODD_RGB(0x3b3f46)};

/* One wall. Its pens stand at the foot of its middle. */
typedef struct {
    const OddModel *model;
    const OddFacadeDesign *design;
    OddPen face, trim;
    const GArray *covers;
    double half_length, storey, bay;
    int storeys, bays;
    bool faces_street;
} Facade;

static OddColour gloss_for(const Facade *facade, guint topic)
{
    return gloss[odd_model_choose(facade->model, topic, G_N_ELEMENTS(gloss))];
}

static void add_plain(const OddPen *pen, OddColour colour, OddBounds span, double layer)
{
    odd_pen_panel(pen, colour, colour, span, layer);
}

static OddBounds framing(OddBounds span)
{
    return odd_bounds_around(span.min, span.max, FRAME);
}

static double bay_middle(const Facade *facade, int bay)
{
    return (bay + 0.5 - facade->bays / 2.0) * facade->bay;
}

static bool shows(const Facade *facade, OddBounds span)
{
    double height = odd_covers_height(facade->covers, facade->half_length + span.min.x - FRAME,
                                      facade->half_length + span.max.x + FRAME);
    return height == 0 || height + FRAME < span.min.y;
}

static bool is_bay_open(const Facade *facade, int bay)
{
    return shows(facade, odd_upright(bay_middle(facade, bay), facade->bay / 2 - FRAME, 0, 1));
}

void odd_add_pane(const OddPen *pen, OddBounds span, guint64 variety)
{
    guint64 pane = (guint64)lround(span.min.y * 100 + fabs(span.min.x + span.max.x) * 1000);
    float brightness = 0.85F + 0.1F * (float)(odd_hash_mix(variety, pane) % 4);
    OddPen glass = odd_pen_finished(pen, ODD_FINISH_GLASS);
    odd_pen_panel(&glass, odd_colour_scale(low_glass, brightness),
                  odd_colour_scale(high_glass, brightness), span, GLASS_LAYER);
}

static void add_glass(const Facade *facade, OddBounds span)
{
    odd_add_pane(&facade->face, span, facade->model->variety);
}

/* A pointed head on top of an opening. */
static void add_head(const OddPen *pen, OddColour colour, OddBounds span, double layer)
{
    static const OddVec shares[] = {{1, 0}, {-1, 0}, {-0.72, 0.8}, {0, 1.45}, {0.72, 0.8}};
    double middle = (span.min.x + span.max.x) / 2, half = (span.max.x - span.min.x) / 2;
    OddVec3 corners[G_N_ELEMENTS(shares)];
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++)
        corners[i] = odd_vec3(middle + half * shares[i].x, span.max.y + half * shares[i].y, layer);
    odd_pen_face(pen, colour, corners, G_N_ELEMENTS(corners));
}

/* A wedge that stands out from the wall. */
static void add_ledge(const OddPen *pen, OddColour colour, OddBounds span, double out)
{
    OddVec ends[] = {{span.min.x, 0}, {span.max.x, 0}};
    OddProfilePoint profile[] = {
        {0, span.min.y, colour}, {out, span.max.y, colour}, {0, span.max.y + out / 3}};
    odd_pen_sweep(pen, (OddTrack){ends, 2}, profile, G_N_ELEMENTS(profile));
}

/* Windows */

static void add_window_box(const Facade *facade, OddBounds span)
{
    static const OddColour blooms[] = {ODD_RGB(0xe0485a), ODD_RGB(0xf2c23e), ODD_RGB(0xe98ac0)};
    double sill = span.min.y;
    add_ledge(&facade->trim, timber, (OddBounds){{span.min.x, sill - 0.3}, {span.max.x, sill}},
              0.24);
    odd_pen_panel(&facade->trim, facade->model->colours->foliage,
                  blooms[odd_model_choose(facade->model, TOPIC_FLOWERS, G_N_ELEMENTS(blooms))],
                  (OddBounds){{span.min.x, sill}, {span.max.x, sill + 0.2}}, -0.24);
}

static void add_dressing(const Facade *facade, OddBounds span, int storey)
{
    OddDressing dressing = facade->design->dressing;
    double middle = (span.min.x + span.max.x) / 2, half = (span.max.x - span.min.x) / 2;
    if (dressing == ODD_DRESSING_SHUTTERS || dressing == ODD_DRESSING_FLOWERS)
        add_plain(&facade->trim, gloss_for(facade, TOPIC_SHUTTERS),
                  odd_upright(middle, MIN(half * 1.9, facade->bay * 0.46), span.min.y, span.max.y),
                  SHUTTER_LAYER);
    if (!facade->faces_street || storey == 0)
        return;
    if (dressing == ODD_DRESSING_FLOWERS && storey == 1)
        add_window_box(facade, span);
    if (dressing == ODD_DRESSING_LINTELS && storey + 1 < facade->storeys)
        add_ledge(&facade->trim, paint,
                  odd_upright(middle, half + 0.22, span.max.y + 0.14, span.max.y + 0.3), 0.14);
    if (dressing == ODD_DRESSING_BALCONIES && lround(fabs(middle) / facade->bay + 0.25) % 2)
        odd_pen_block(&facade->trim, odd_colour_mix(facade->model->wall, paint, 0.55),
                      odd_vec3(middle, storey * facade->storey, -0.45),
                      odd_vec3(facade->bay * 0.85, 1, 0.9));
}

static void add_window(const Facade *facade, OddBounds span, int storey)
{
    if (!shows(facade, span))
        return;
    add_glass(facade, span);
    if (storey >= (facade->design->dressing == ODD_DRESSING_BALCONIES ? 2 : 1) * FRAMED_STOREYS)
        return;
    double middle = (span.min.x + span.max.x) / 2, half = (span.max.x - span.min.x) / 2;
    double transom = span.min.y + 0.68 * (span.max.y - span.min.y);
    add_plain(&facade->trim, paint, framing(span), FRAME_LAYER);
    add_plain(&facade->trim, paint, odd_upright(middle, 0.035, span.min.y, span.max.y), BAR_LAYER);
    if (facade->faces_street)
        add_plain(&facade->trim, paint, odd_upright(middle, half, transom, transom + 0.06),
                  BAR_LAYER);
    if (facade->design->dressing == ODD_DRESSING_ARCHES) {
        OddPen glass = odd_pen_finished(&facade->face, ODD_FINISH_GLASS);
        add_head(&glass, high_glass, span, GLASS_LAYER);
        add_head(&facade->trim, paint, framing(span), FRAME_LAYER);
    }
    add_dressing(facade, span, storey);
}

static OddBounds window_in(const Facade *facade, int bay, int storey)
{
    const OddFacadeDesign *design = facade->design;
    double half = design->window_width * MIN(facade->bay, 1.2 * design->bay) / 2;
    return odd_upright(bay_middle(facade, bay), design->window_width < 1 ? half : facade->bay / 2,
                       (storey + design->window.low) * facade->storey,
                       (storey + design->window.high) * facade->storey);
}

/* As few panes as the neighbours allow. */
static void add_ribbon(const Facade *facade, int storey)
{
    for (int first = 0, end = 0; first < facade->bays; first = ++end) {
        while (end < facade->bays && shows(facade, window_in(facade, end, storey)))
            end++;
        if (end > first)
            add_glass(facade, (OddBounds){window_in(facade, first, storey).min,
                                          window_in(facade, end - 1, storey).max});
    }
}

/* `spared` is the bay that has the door, or -1. */
static void add_storey(const Facade *facade, int storey, int spared)
{
    if (facade->design->window_width == 1) {
        add_ribbon(facade, storey);
        return;
    }
    for (int bay = 0; bay < facade->bays; bay++) {
        if (bay != spared)
            add_window(facade, window_in(facade, bay, storey), storey);
    }
}

static void add_rose_window(const Facade *facade, const OddRoofFace *gable, double eaves)
{
    if (gable->count != 3)
        return;
    double rise = gable->corners[2].height, radius = MIN(rise, facade->half_length) / 4;
    OddPen rim = odd_pen_moved(&facade->face, 0, eaves + rise * 0.3, FRAME_LAYER);
    OddPen glass = odd_pen_moved(&rim, 0, 0, GLASS_LAYER - FRAME_LAYER);
    glass.finish = ODD_FINISH_GLASS;
    odd_pen_disc(&rim, paint, radius, 12);
    odd_pen_disc(&glass, odd_colour_mix(low_glass, high_glass, 0.4), radius * 0.82, 12);
    for (int i = 0; i < 3; i++) {
        OddPen spoke = odd_pen_rolled(&rim, 60.0 * i);
        add_plain(&spoke, paint, odd_upright(0, radius * 0.05, -radius * 0.9, radius * 0.9),
                  BAR_LAYER - FRAME_LAYER);
    }
}

/* Rows of small windows, as many as fit under the verges. */
static void add_attic(const Facade *facade, const OddRoofFace *gable, double eaves)
{
    static const double half = 0.42, height = 1.15, spacing = 1.9, storey = 2.3, margin = 0.25;
    OddBox frame = odd_box_between(gable->corners[0].at, gable->corners[1].at, 0);
    g_autofree OddVec *points = g_new(OddVec, gable->count);
    for (guint i = 0; i < gable->count; i++)
        points[i] =
            odd_vec(odd_box_to_local(&frame, gable->corners[i].at).x, gable->corners[i].height);
    OddRing outline = {points, gable->count};
    Facade plain = *facade;
    plain.design = &(OddFacadeDesign){0};
    for (int row = 0; row < 2; row++) {
        double sill = 0.45 + row * storey, top = sill + height + margin;
        int count = 3;
        while (count > 0 &&
               !(odd_ring_contains(outline, odd_vec((count - 1) * spacing / 2 + half, top)) &&
                 odd_ring_contains(outline, odd_vec((1 - count) * spacing / 2 - half, top))))
            count--;
        for (int i = 0; i < count; i++)
            add_window(&plain,
                       odd_upright((2 * i + 1 - count) * spacing / 2, half, eaves + sill,
                                   eaves + sill + height),
                       1);
    }
}

/* Entrances. Each adds the whole of the lowest storey. */

/* The open bay that is nearest to the one wished for, or -1. */
static int find_door_bay(const Facade *facade, int wished)
{
    for (int i = 0; i < 2 * facade->bays; i++) {
        int bay = wished + (i % 2 ? (i + 1) / 2 : -i / 2);
        if (bay >= 0 && bay < facade->bays && is_bay_open(facade, bay))
            return bay;
    }
    return -1;
}

/* In the middle if there is a bay there, and else at one end. */
static int choose_door_bay(const Facade *facade)
{
    int end = odd_model_choose(facade->model, TOPIC_DOOR_BAY, 2) ? 0 : facade->bays - 1;
    return find_door_bay(facade, facade->bays % 2 ? facade->bays / 2 : end);
}

static void add_leaf(const Facade *facade, OddBounds span, OddColour colour)
{
    double middle = (span.min.x + span.max.x) / 2, half = (span.max.x - span.min.x) / 2;
    double top = span.max.y;
    add_plain(&facade->face, colour, span, GLASS_LAYER);
    OddPen glass = odd_pen_finished(&facade->trim, ODD_FINISH_GLASS);
    odd_pen_panel(&glass, low_glass, high_glass,
                  odd_upright(middle, half * 0.6, top * 0.58, top * 0.9), BAR_LAYER);
    add_plain(&facade->trim, odd_colour_scale(colour, 0.78F),
              odd_upright(middle, half * 0.6, top * 0.12, top * 0.48), BAR_LAYER);
}

static void add_door(const Facade *facade)
{
    int bay = choose_door_bay(facade);
    add_storey(facade, 0, bay);
    if (bay < 0)
        return;
    double middle = bay_middle(facade, bay), half = MIN(0.55, facade->bay * 0.35);
    double top = MIN(2.15, facade->storey * 0.8);
    OddBounds span = odd_upright(middle, half, 0.05, top);
    add_plain(&facade->face, paint, framing(span), FRAME_LAYER);
    add_leaf(facade, span, gloss_for(facade, TOPIC_DOOR));
    add_ledge(&facade->trim, paint, odd_upright(middle, half + 0.25, top + 0.12, top + 0.32), 0.3);
}

static void add_porch(const Facade *facade)
{
    int bay = find_door_bay(facade, facade->bays / 2);
    add_storey(facade, 0, bay);
    if (bay < 0)
        return;
    OddBounds span = odd_upright(bay_middle(facade, bay), MIN(1.1, facade->bay * 0.32), 0,
                                 MIN(2.8, facade->storey * 0.5));
    OddBounds surround = framing(framing(span));
    add_plain(&facade->face, paint, surround, FRAME_LAYER);
    add_head(&facade->face, paint, surround, FRAME_LAYER);
    add_plain(&facade->face, timber, span, GLASS_LAYER);
    add_head(&facade->face, timber, span, GLASS_LAYER);
}

/* Returns the bay that has the door, or -1. */
static int add_glazing(const Facade *facade, OddColour colour)
{
    int door = choose_door_bay(facade);
    double top = MIN(facade->storey * 0.74, 2.8), half = facade->bay / 2;
    for (int bay = 0; bay < facade->bays; bay++) {
        double middle = bay_middle(facade, bay);
        if (!is_bay_open(facade, bay))
            continue;
        add_plain(&facade->face, colour, odd_upright(middle, half, ODD_FOOTING, top + 0.5),
                  FRAME_LAYER);
        if (bay == door)
            add_leaf(facade, odd_upright(middle, MIN(0.65, half * 0.8), 0.05, top),
                     odd_colour_scale(colour, 1.3F));
        else
            add_glass(facade, odd_upright(middle, half * 0.88, 0.6, top));
    }
    return door;
}

static void add_lobby(const Facade *facade)
{
    int door = add_glazing(facade, odd_colour_scale(facade->model->roof, 0.7F));
    if (door >= 0)
        odd_pen_block(&facade->face, facade->model->colours->accent,
                      odd_vec3(bay_middle(facade, door), facade->storey * 0.8, -0.5),
                      odd_vec3(facade->bay, 0.25, 1));
}

static void add_awning(const Facade *facade, int bay, OddColour colour)
{
    enum {
        STRIPES = 5
    };
    double width = facade->bay * 0.94 / STRIPES, out = -0.9;
    double high = MIN(facade->storey * 0.92, 3.2), low = high - 0.55;
    for (int i = 0; i < STRIPES; i++) {
        double left = bay_middle(facade, bay) + (i - STRIPES / 2.0) * width, right = left + width;
        OddVec3 a = odd_vec3(right, low, out), b = odd_vec3(left, low, out);
        OddVec3 c = odd_vec3(left, high, 0), d = odd_vec3(right, high, 0);
        odd_pen_face(&facade->face, i % 2 ? paint : colour, (OddVec3[]){a, b, c, d}, 4);
        odd_pen_face(&facade->trim, i % 2 ? paint : colour, (OddVec3[]){d, c, b, a}, 4);
    }
}

/* Glass in a painted front, under striped awnings or a lettered board. */
static void add_shop_front(const Facade *facade)
{
    OddColour colour = gloss_for(facade, TOPIC_SHOP);
    int door = add_glazing(facade, colour);
    guint awning = odd_model_choose(facade->model, TOPIC_AWNING, 3);
    double board = MIN(facade->storey * 0.74, 2.8) + 0.17;
    for (int bay = 0; bay < facade->bays; bay++) {
        if (!is_bay_open(facade, bay))
            continue;
        if (awning > 0 && (bay != door || facade->bays == 1))
            add_awning(facade, bay,
                       awning == 1 ? facade->model->colours->accent
                                   : odd_colour_scale(colour, 1.35F));
        else
            add_plain(&facade->trim, odd_rgb(0xe6cf8e),
                      odd_upright(bay_middle(facade, bay), facade->bay * 0.3, board, board + 0.16),
                      GLASS_LAYER);
    }
}

static void add_loading_doors(const Facade *facade)
{
    enum {
        SLATS = 6
    };
    double top = MIN(4, facade->storey * 0.75);
    for (int bay = 0; bay < facade->bays; bay++) {
        if (MIN(bay, facade->bays - 1 - bay) % 2 || !is_bay_open(facade, bay)) {
            add_window(facade, window_in(facade, bay, 0), 0);
            continue;
        }
        double middle = bay_middle(facade, bay), half = facade->bay * 0.4;
        add_plain(&facade->face, facade->model->colours->accent,
                  framing(odd_upright(middle, half, 0.05, top)), FRAME_LAYER);
        for (int i = 0; i < SLATS; i++)
            odd_pen_panel(&facade->face, odd_rgb(0x7d858c), odd_rgb(0xb4bbc0),
                          odd_upright(middle, half, top * i / SLATS, top * (i + 1) / SLATS),
                          GLASS_LAYER);
    }
}

/* Walls */

/* Posts between the bays, rails under and over the windows, and a brace under each window. */
static void add_timbers(const Facade *facade)
{
    static const double beam = 0.09;
    double bottom = facade->storey, top = facade->storey * facade->storeys;
    for (int i = 0; i <= facade->bays; i++)
        add_plain(&facade->face, timber,
                  odd_upright(bay_middle(facade, i) - facade->bay / 2, beam, bottom, top),
                  SHUTTER_LAYER);
    for (int storey = 1; storey < facade->storeys; storey++) {
        double floor = storey * facade->storey, sill = window_in(facade, 0, storey).min.y - FRAME;
        add_plain(&facade->face, timber,
                  odd_upright(0, facade->half_length, floor - beam, floor + beam), SHUTTER_LAYER);
        add_plain(&facade->face, timber,
                  odd_upright(0, facade->half_length, sill - 1.5 * beam, sill), SHUTTER_LAYER);
        for (int i = 0; i < 2 * facade->bays; i++) {
            double foot = bay_middle(facade, i / 2), head = foot + (i % 2 - 0.5) * facade->bay;
            OddVec3 brace[] = {odd_vec3(foot + 1.3 * beam, floor, SHUTTER_LAYER),
                               odd_vec3(foot - 1.3 * beam, floor, SHUTTER_LAYER),
                               odd_vec3(head - 1.3 * beam, sill, SHUTTER_LAYER),
                               odd_vec3(head + 1.3 * beam, sill, SHUTTER_LAYER)};
            odd_pen_face(&facade->trim, timber, brace, 4);
        }
    }
}

/* It runs the length of the wall, but for the parts where it would be hidden. */
static void add_band(const Facade *facade, const OddPen *pen, OddColour colour, OddRange heights)
{
    double half = facade->half_length;
    for (double from = 0; from < 2 * half;) {
        double to = 2 * half, resume = to;
        ODD_EACH (const OddWallCover, cover, facade->covers) {
            bool hides = cover->height > (cover->is_building ? heights.high : heights.low);
            if (hides && cover->to > from && cover->from < to) {
                to = cover->from;
                resume = cover->to;
            }
        }
        if (to > from)
            add_plain(pen, colour,
                      (OddBounds){{from - half, heights.low}, {to - half, heights.high}},
                      BAND_LAYER);
        from = resume;
    }
}

/* The base, the band above it and the cornice. */
static void add_mouldings(const Facade *facade, const OddRoof *roof)
{
    const OddModel *model = facade->model;
    double half = facade->half_length;
    bool is_rusticated = facade->storeys > 2 && odd_model_choose(model, TOPIC_BASE, 2);
    OddPen stone = odd_pen_finished(&facade->face, ODD_FINISH_ASHLAR);
    OddColour base = odd_colour_scale(odd_colour_mix(model->wall, odd_rgb(0xc9c2b4), 0.5),
                                      is_rusticated ? 0.94F : 0.76F);
    add_band(facade, &stone, base, (OddRange){ODD_FOOTING, is_rusticated ? facade->storey : 0.55});
    if (facade->design->dressing == ODD_DRESSING_TIMBERS && facade->bays > 0 &&
        facade->covers->len == 0)
        add_timbers(facade);
    else if (facade->storeys > 1)
        add_band(facade, &facade->face, odd_colour_mix(model->wall, paint, 0.6),
                 (OddRange){facade->storey, facade->storey + 0.18});
    if (roof->n_faces == 0)
        add_ledge(&facade->face, odd_colour_mix(model->wall, paint, 0.7),
                  odd_upright(0, half, roof->eaves - 0.3, roof->eaves), 0.25);
    for (int i = 1; facade->design->window_width == 1 && i < facade->bays; i++)
        add_plain(
            &facade->face, model->wall,
            odd_upright(bay_middle(facade, i) - facade->bay / 2, 0.14, facade->storey, roof->eaves),
            2 * BAR_LAYER);
}

static Facade facade_of(const OddModel *model, const OddRoof *roof, const OddFacadeDesign *design,
                        OddVec a, OddVec b)
{
    int storeys = CLAMP((int)lround(roof->eaves / design->storey), 1, MOST_STOREYS);
    double length = odd_vec_distance(a, b), usable = length - 2 * CORNER;
    int bays = CLAMP((int)(usable / design->bay + 0.4), 0, MOST_BAYS);
    /* A wide wall has a bay in the middle, for the door. */
    bays -= bays > 4 && bays % 2 == 0;
    return (Facade){model,
                    design,
                    odd_pen_along(&model->face, a, b),
                    odd_pen_along(&model->trim, a, b),
                    odd_neighbours_covers(model->neighbours, model->solid, a, b),
                    length / 2,
                    roof->eaves / storeys,
                    usable / MAX(bays, 1),
                    storeys,
                    bays,
                    .faces_street = b.x - a.x > -FACING * length};
}

/* The side of the outer ring that faces the front most broadly, and lies well forward. */
static guint find_front(const OddModel *model)
{
    OddRing ring = odd_polygon_ring(model->plan, 0);
    guint front = 0;
    double best = -INFINITY;
    for (guint i = 0; i < ring.count; i++) {
        OddVec a = ring.points[i], b = odd_ring_point(ring, i + 1);
        double score =
            MIN(b.x - a.x, 6) + 0.1 * (b.x - a.x) - 0.1 * fabs(b.y - a.y) - 0.1 * (a.y + b.y);
        if (b.x > a.x && score > best) {
            best = score;
            front = i;
        }
    }
    return front;
}

/* Whether one neighbour stands against nearly all of it, up to that height. */
static bool is_party_wall(const Facade *facade, double height)
{
    ODD_EACH (const OddWallCover, cover, facade->covers) {
        if (cover->is_building && cover->height >= height &&
            cover->to - cover->from > 1.8 * facade->half_length)
            return true;
    }
    return false;
}

static void add_facade(const Facade *facade, const OddRoof *roof, bool is_front)
{
    static void (*const entrances[])(const Facade *facade) = {[ODD_ENTRANCE_DOOR] = add_door,
                                                              [ODD_ENTRANCE_LOBBY] = add_lobby,
                                                              [ODD_ENTRANCE_SHOP] = add_shop_front,
                                                              [ODD_ENTRANCE_LOADING] =
                                                                  add_loading_doors,
                                                              [ODD_ENTRANCE_PORCH] = add_porch};
    if (roof->eaves < 2 || is_party_wall(facade, roof->eaves))
        return;
    add_mouldings(facade, roof);
    if (is_front)
        entrances[facade->design->entrance](facade);
    for (int storey = is_front; storey < facade->storeys; storey++)
        add_storey(facade, storey, -1);
}

void odd_add_facades(const OddModel *model, const OddRoof *roof, const OddFacadeDesign *design)
{
    g_autofree bool *is_hidden = g_new0(bool, model->plan->points->len);
    guint front = find_front(model), side = 0;
    int windows = 0;
    for (guint r = 0; r < odd_polygon_count_rings(model->plan); r++) {
        OddRing ring = odd_polygon_ring(model->plan, r);
        for (guint i = 0; i < ring.count && windows < MOST_WINDOWS; i++, side++) {
            Facade facade =
                facade_of(model, roof, design, ring.points[i], odd_ring_point(ring, i + 1));
            is_hidden[side] = is_party_wall(&facade, 0);
            add_facade(&facade, roof, side == front);
            if (roof->n_faces > 0 && roof->faces[side].is_gable && !roof->faces[side].is_shared)
                (design->dressing == ODD_DRESSING_ARCHES ? add_rose_window : add_attic)(
                    &facade, &roof->faces[side], roof->eaves);
            windows += facade.bays * facade.storeys;
        }
    }
    odd_model_shade_ground(model, 1.1, is_hidden);
}
