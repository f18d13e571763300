#include "shared/mesh/ground.h"

#include "shared/mesh/pen.h"

#define LAYER_STEP 0.008
#define KERB_WIDTH 0.25
#define KERB_HEIGHT 0.09

/* From the top down. */
typedef enum {
    LAYER_MARKING,
    LAYER_ROAD,
    LAYER_KERB,
    LAYER_SIDEWALK,
    LAYER_PLAZA,
    LAYER_PARK,
    LAYER_EARTH,
} Layer;

/* Roads of a warm colour are cobbled, and green earth is turf. */
static OddFinish finish_of(Layer layer, OddColour colour)
{
    switch (layer) {
    case LAYER_ROAD:
        return colour.red > 1.12F * colour.blue ? ODD_FINISH_COBBLES : ODD_FINISH_GRIT;
    case LAYER_SIDEWALK:
        return ODD_FINISH_SLABS;
    case LAYER_PLAZA:
        return ODD_FINISH_FLAGSTONES;
    case LAYER_PARK:
    case LAYER_EARTH:
        return colour.green > colour.red ? ODD_FINISH_TURF : ODD_FINISH_GRIT;
    default:
        return ODD_FINISH_PLAIN;
    }
}

/* Convex, and either way round. */
static void add_quad(OddMesh *mesh, const OddVec corners[4], Layer layer, OddColour colour)
{
    bool clockwise =
        odd_vec_cross(odd_vec_sub(corners[2], corners[0]), odd_vec_sub(corners[3], corners[1])) > 0;
    OddVertex *vertices = odd_mesh_add_polygon(mesh, 4);
    for (int i = 0; i < 4; i++) {
        OddVec3 at = odd_vec3_above(corners[clockwise ? 3 - i : i], -LAYER_STEP * layer);
        vertices[i] = odd_vertex(at, colour, 1);
        vertices[i].finish = (guint8)finish_of(layer, colour);
    }
}

static void add_box(OddMesh *mesh, const OddBox *box, Layer layer, OddColour colour)
{
    OddVec corners[4];
    odd_box_corners(box, corners);
    add_quad(mesh, corners, layer, colour);
}

/* The strips between two distances from a street's centre line. */
static void add_strips(OddMesh *mesh, const OddStreet *street, double inner, double outer,
                       Layer layer, OddColour colour)
{
    OddBox whole = odd_street_box(street);
    for (int side = -1; side <= 1 && outer > inner; side += 2) {
        OddBox strip = {odd_box_to_map(&whole, odd_vec(0, side * (inner + outer) / 2)),
                        {whole.half.x + ODD_SEAM_OVERLAP, (outer - inner) / 2},
                        whole.axis};
        add_box(mesh, &strip, layer, colour);
    }
}

static void add_streets(OddMesh *mesh, const OddQuarter *quarter, const OddStyleColours *colours,
                        const OddJunctions *junctions)
{
    ODD_EACH (const OddStreet, street, quarter->streets) {
        OddBox road = odd_street_box(street);
        road.half = odd_vec(road.half.x + ODD_SEAM_OVERLAP, odd_metres(street->width) / 2);
        add_box(mesh, &road, LAYER_ROAD, colours->road);
    }
    ODD_EACH (const OddBend, bend, junctions->bends)
        add_quad(mesh, bend->road, LAYER_ROAD, colours->road);

    ODD_EACH (const OddStreet, street, quarter->streets) {
        double road = odd_metres(street->width) / 2, paved = road + odd_metres(street->sidewalk);
        add_strips(mesh, street, road, MIN(road + KERB_WIDTH, paved), LAYER_KERB,
                   odd_colour_scale(colours->sidewalk, 1.12F));
        add_strips(mesh, street, road, paved, LAYER_SIDEWALK,
                   odd_colour_scale(colours->sidewalk, 0.95F));
    }
    ODD_EACH (const OddBend, bend, junctions->bends)
        add_quad(mesh, bend->paved, LAYER_SIDEWALK, odd_colour_scale(colours->sidewalk, 0.95F));
}

void odd_ground_build(OddMesh *mesh, const OddQuarter *quarter, const OddStyle *style,
                      const OddJunctions *junctions)
{
    const OddStyleColours *colours = &style->colours;
    add_streets(mesh, quarter, colours, junctions);
    ODD_EACH (const OddArea, area, quarter->areas) {
        OddBox box = odd_area_box(area);
        if (area->kind == ODD_AREA_PLAZA)
            add_box(mesh, &box, LAYER_PLAZA, colours->plaza);
        else if (area->kind == ODD_AREA_PARK)
            add_box(mesh, &box, LAYER_PARK, colours->grass);
    }
    OddVec half = odd_vec_scale(odd_point_metres(quarter->size), 0.5);
    OddBox earth = odd_box_grow(&(OddBox){half, half, {1, 0}}, ODD_SEAM_OVERLAP);
    add_box(mesh, &earth, LAYER_EARTH, colours->ground);
}

void odd_ground_add_marking(OddMesh *mesh, const OddBox *marking)
{
    add_box(mesh, marking, LAYER_MARKING, odd_rgb(0xe9e6dc));
}
