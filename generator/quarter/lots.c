#include "generator/quarter/lots.h"

#define SHALLOWER 1.5       /* the step by which a building that does not fit gives way */
#define MODEST_BUILDING 6.0 /* however deep its kind, a building may be this shallow */
#define PROBE 0.1

GArray *odd_divide_span(OddSite *site, OddRange span, OddRange gap)
{
    GArray *lots = g_array_sized_new(false, false, sizeof(OddLot), 16);
    double length = odd_span_length(span);
    if (length < ODD_SMALLEST_BUILDING)
        return lots;

    /* Lots are first drawn as {the gap before, the width}, and then stretched to fit. */
    double gaps = 0;
    double widths = 0;
    while (gaps + widths < length) {
        OddLot lot = {.model = odd_site_choose(site, site->style->buildings)};
        double width = odd_site_draw(site, lot.model->width) * site->scale;
        lot.along.high = MAX(width, ODD_SMALLEST_BUILDING);
        lot.along.low = lots->len ? odd_site_draw(site, gap) : 0;
        if (lots->len && gaps + widths + lot.along.low + lot.along.high / 2 > length)
            break;
        gaps += lot.along.low;
        widths += lot.along.high;
        g_array_append_val(lots, lot);
    }
    double stretch = (length - gaps) / widths;
    double reached = 0;
    ODD_EACH (OddLot, lot, lots) {
        double start = reached + lot->along.low;
        reached = start + lot->along.high * stretch;
        lot->along = (OddRange){span.low + odd_tidy(start), span.low + odd_tidy(reached)};
    }
    g_array_index(lots, OddLot, lots->len - 1).along.high = span.high;
    return lots;
}

bool odd_build_lot(OddSite *site, const OddFront *front, const OddLot *lot, OddRange back,
                   double gap)
{
    double step = odd_tidy(SHALLOWER * site->scale);
    double shallowest = MAX(ODD_SMALLEST_BUILDING, MIN(lot->model->depth.low / 2, MODEST_BUILDING));
    double deepest = back.high;
    for (int i = 0; deepest - i * step - back.low >= shallowest; i++) {
        back.high = deepest - i * step;
        OddBox box = odd_front_box(front, lot->along, back);
        OddBox spaced = odd_box_grow(&box, gap);
        if (!odd_site_has_room(site, &spaced, ODD_SOLIDS))
            continue;
        OddSolid solid = odd_front_solid(front, lot->along, back);
        if (odd_site_try_solid(site, odd_site_dress(site, solid, ODD_SOLID_BUILDING, lot->model),
                               ODD_ANYTHING & ~ODD_SOLIDS, 0))
            return true;
    }
    return false;
}

/* How deep a building may be and leave the row behind it a fair share of the block. */
static double fair_depth(const OddSite *site, const OddFront *front, const OddLot *lot,
                         double setback)
{
    double range = 4 * (lot->model->depth.high * site->scale + setback);
    OddVec from = odd_front_point(front, (lot->along.low + lot->along.high) / 2, PROBE);
    double block = PROBE + odd_grid_cast(site->covers[ODD_COVER_PAVING], from, front->back, range);
    double whole = block - 2 * setback;
    double half = (whole - site->style->gap.low) / 2;
    bool has_two_rows = half >= MAX(ODD_SMALLEST_BUILDING, lot->model->depth.low * 2 / 3);
    return floor((has_two_rows ? half : whole) * 10 + ODD_TOUCH) / 10;
}

static void build_row(OddSite *site, const OddFront *front)
{
    const OddStyle *style = site->style;
    double setback = style->setback.low;
    OddRange strip = {0, setback + ODD_SMALLEST_BUILDING + style->gap.low};
    g_autoptr(GArray) spans = odd_spans_new(front->length);
    odd_site_keep_zone(site, spans, front, strip);
    odd_site_remove_taken(site, spans, front, strip, ODD_PAVING, setback);
    odd_site_remove_taken(site, spans, front, strip, ODD_SOLIDS, style->gap.low);
    odd_site_remove_taken(site, spans, front, strip, ODD_AREAS | ODD_WAYS, 0);
    ODD_EACH (const OddRange, span, spans) {
        g_autoptr(GArray) lots = odd_divide_span(site, *span, style->gap);
        ODD_EACH (const OddLot, lot, lots) {
            if (odd_random_chance(&site->random, style->vacant))
                continue;
            double start = odd_site_draw(site, style->setback);
            double wanted = odd_tidy(odd_site_draw(site, lot->model->depth) * site->scale);
            double depth =
                MIN(MAX(wanted, ODD_SMALLEST_BUILDING), fair_depth(site, front, lot, start));
            odd_build_lot(site, front, lot, (OddRange){start, start + depth}, style->gap.low);
        }
    }
}

void odd_build_rows(OddSite *site)
{
    /* Slanting streets go first: their rows fit worst into what is left over. */
    for (int slanting = 1; slanting >= 0; slanting--) {
        ODD_EACH (const OddStreet, street, site->quarter->streets) {
            if (slanting != (street->from.x != street->to.x && street->from.y != street->to.y))
                continue;
            for (guint side = 0; side < 2; side++) {
                OddFront front = odd_street_front(street, side, odd_street_reach(street));
                build_row(site, &front);
            }
        }
    }
}
