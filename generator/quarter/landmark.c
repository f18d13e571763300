#include "generator/quarter/landmark.h"

#include "generator/quarter/design.h"
#include "generator/quarter/line.h"
#include "shared/town/look.h"
#include "shared/town/palette.h"

#define LANDMARK_ROOM 1.2 /* between a landmark and anything else */
#define LANDMARK_LAWN 2.5 /* round it, where no tree or stall hides it */

const OddSolid *odd_find_landmark(const OddSite *site)
{
    ODD_EACH (const OddSolid, solid, site->quarter->solids) {
        if (site->quarter->pattern == ODD_PATTERN_IMPORTED && odd_solid_is_landmark(solid))
            return solid;
        ODD_EACH (const OddStyleSolid, model, site->style->landmarks)
            if (solid->look == model->look)
                return solid;
    }
    return NULL;
}

/* In open ground a landmark is a prop, since no building is generated there. */
static bool raise_in(OddSite *site, const OddArea *area, const OddStyleSolid *model, OddVec size)
{
    static const double shares[] = {1, 0.85, 0.7};
    g_autoptr(OddPolygon) ground = odd_footprint_polygon(&area->footprint);
    double room;
    OddVec middle = odd_polygon_heart(ground, &room);
    for (guint i = 0; i < G_N_ELEMENTS(shares); i++) {
        OddSolid solid = {
            .at = odd_point_cm(middle),
            .size = {odd_cm(odd_tidy(size.x * shares[i])), odd_cm(odd_tidy(size.y * shares[i]))},
            .azimuth = (area->azimuth + (area->size.x > area->size.y ? 9000 : 0)) % 36000,
        };
        if (odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_PROP, model),
                               ODD_ANYTHING & ~ODD_AREAS, LANDMARK_ROOM / 2)) {
            OddBox box = odd_solid_box(&solid);
            OddBox lawn = odd_box_grow(&box, LANDMARK_LAWN);
            odd_grid_add(site->covers[ODD_COVER_WAYS], &lawn);
            return true;
        }
    }
    return false;
}

typedef struct {
    double distance;
    const OddFront *line;
} Place;

static int compare_places(const void *left, const void *right)
{
    const Place *a = left;
    const Place *b = right;
    return ODD_COMPARE(a->distance, b->distance);
}

static void raise_by_street(OddSite *site, const OddBlocks *blocks, const OddStyleSolid *model,
                            OddVec size, OddVec focus)
{
    g_autoptr(GArray) places = g_array_new(false, false, sizeof(Place));
    ODD_EACH (const OddFrontage, frontage, blocks->frontages) {
        const OddFront *line = &frontage->line;
        Place place = {odd_vec_distance(odd_front_point(line, line->length / 2, 0), focus), line};
        g_array_append_val(places, place);
    }
    g_array_sort(places, compare_places);
    odd_reserve_pinned_yards(site, blocks);
    for (int shrunk = 0; shrunk < 4; shrunk++, size = odd_vec_scale(size, 0.7)) {
        ODD_EACH (const Place, place, places) {
            double start = (place->line->length - odd_tidy(size.x)) / 2;
            OddRange back = {LANDMARK_ROOM + 0.1, LANDMARK_ROOM + 0.1 + odd_tidy(size.y)};
            OddSolid solid =
                odd_front_solid(place->line, (OddRange){start, start + odd_tidy(size.x)}, back);
            if (!odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_BUILDING, model),
                                    ODD_ANYTHING | ODD_LOTS, LANDMARK_ROOM))
                continue;
            OddBox box = odd_solid_box(&solid);
            OddBox yard = odd_box_grow(&box, LANDMARK_ROOM);
            odd_grid_add(site->covers[ODD_COVER_LOTS], &yard);
            return;
        }
    }
}

void odd_raise_landmark(OddSite *site, const OddBlocks *blocks)
{
    if (odd_find_landmark(site))
        return;
    const OddStyleSolid *model = odd_site_choose(site, site->style->landmarks);
    /* One draw for both sides keeps a round landmark round. */
    double share = odd_random_real(&site->random, 0, 1);
    OddVec size = {model->width.low + odd_span_length(model->width) * share,
                   model->depth.low + odd_span_length(model->depth) * share};
    OddVec focus = odd_vec_scale(site->size, 0.5);
    bool seeks_water = odd_look_find(model->look) == ODD_LOOK_LIGHTHOUSE;
    ODD_EACH (const OddArea, area, site->quarter->areas) {
        if (area->kind == ODD_AREA_WATER && seeks_water) {
            focus = odd_point_metres(area->at);
            break;
        }
        if (area->kind > ODD_AREA_PLAZA || !odd_area_is_roomy(area))
            continue;
        if (!odd_area_is_furnished(site->quarter, area) && raise_in(site, area, model, size))
            return;
        focus = odd_point_metres(area->at);
        break;
    }
    raise_by_street(site, blocks, model, size, focus);
}
