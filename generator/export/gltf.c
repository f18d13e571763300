/* A town as a glTF scene. docs/export.md lists its nodes. */
#include "generator/export/description.h"
#include "generator/export/glb.h"
#include "generator/export/placement.h"
#include "generator/export/writers.h"
#include "shared/base/json-writer.h"
#include "shared/mesh/quarter-mesh.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

/* Godot makes a static body, with a convex shape and no picture, of a node whose name ends so. */
#define COLLISION_ENDING " box-convcolonly"
#define GROUND_THICKNESS 1.0
#define WATER_BARRIER 1.0 /* its height: too high to step on, and low enough to shoot over */

/* Vertices are rounded to this many steps a metre, so that like things come to share a mesh. */
#define STEPS_PER_METRE 4096.0

/* One quarter in the making. */
typedef struct {
    const OddExport *export;
    const OddVec *corners;
    OddGlb *glb;
    guint index;
    const OddQuarter *quarter;
    const OddQuarterMesh *mesh;
} Stage;

static GArray *node_list_new(void)
{
    return g_array_new(false, false, sizeof(guint));
}

static void add_node(const Stage *stage, GArray *siblings, const OddGlbNode *node)
{
    guint number = odd_glb_add_node(stage->glb, node);
    g_array_append_val(siblings, number);
}

static double snap(double metres)
{
    return round(metres * STEPS_PER_METRE) / STEPS_PER_METRE + 0.0;
}

/* A span's vertices lie together. */
static void copy_span(OddMesh *to, const OddMesh *from, OddIndexRun span, const OddBox *frame)
{
    if (span.count == 0)
        return;
    const guint32 *indices = &g_array_index(from->indices, guint32, span.first);
    guint32 first = G_MAXUINT32, last = 0;
    for (guint i = 0; i < span.count; i++) {
        first = MIN(first, indices[i]);
        last = MAX(last, indices[i]);
    }
    for (guint i = 0; i < span.count; i++) {
        guint32 index = to->vertices->len + indices[i] - first;
        g_array_append_val(to->indices, index);
    }
    for (guint32 i = first; i <= last; i++) {
        OddVertex vertex = g_array_index(from->vertices, OddVertex, i);
        OddVec local = odd_box_to_local(frame, odd_vec(vertex.at.x, vertex.at.z));
        vertex.at = odd_vec3(snap(local.x), snap(vertex.at.y), snap(local.y));
        g_array_append_val(to->vertices, vertex);
    }
}

static OddBox frame_of(const OddGlbNode *node)
{
    return odd_box(node->at, odd_vec(0, 0), node->azimuth);
}

/* One mesh of several pieces, in the frame of the node that is to have it. */
static guint add_pieces(const Stage *stage, const OddMeshPiece *pieces, guint count,
                        const OddGlbNode *node)
{
    OddBox frame = frame_of(node);
    g_autoptr(OddMesh) opaque = odd_mesh_new();
    g_autoptr(OddMesh) shadows = odd_mesh_new();
    for (guint i = 0; i < count; i++) {
        for (int tier = 0; tier < ODD_N_TIERS; tier++)
            copy_span(tier == ODD_TIER_SHADOW ? shadows : opaque, stage->mesh->tiers[tier],
                      pieces[i].spans[tier], &frame);
    }
    return odd_glb_add_mesh(stage->glb, (OddMesh *[ODD_N_GLB_MATERIALS]){opaque, shadows});
}

/* An upright prism over a ground plan, in the frame of `frame`. */
static guint add_prism(const Stage *stage, const OddConvex *plan, const OddBox *frame,
                       OddRange heights)
{
    OddVec corners[ODD_MAX_CORNERS];
    guint32 count = odd_convex_corners(plan, corners);
    g_autoptr(OddMesh) prism = odd_mesh_new();
    /* Corner i has vertex 2i at the bottom and the next one at the top. */
    for (guint32 i = 0; i < count; i++) {
        OddVec local = odd_box_to_local(frame, corners[i]);
        OddVertex ends[] = {{odd_vec3(snap(local.x), heights.low, snap(local.y))},
                            {odd_vec3(snap(local.x), heights.high, snap(local.y))}};
        g_array_append_vals(prism->vertices, ends, G_N_ELEMENTS(ends));
        guint32 own = 2 * i, next = 2 * ((i + 1) % count);
        guint32 side[] = {own, own + 1, next + 1, own, next + 1, next};
        guint32 caps[] = {0, own, next, 1, next + 1, own + 1};
        g_array_append_vals(prism->indices, side, G_N_ELEMENTS(side));
        if (own > 0 && next > 0)
            g_array_append_vals(prism->indices, caps, G_N_ELEMENTS(caps));
    }
    return odd_glb_add_mesh(stage->glb,
                            (OddMesh *[ODD_N_GLB_MATERIALS]){[ODD_GLB_INVISIBLE] = prism});
}

/* What a node stops: convex pieces of the quarter's ground, between two heights. */
typedef struct {
    const OddConvex *pieces;
    guint count;
    OddRange heights;
} Collider;

static Collider collider_of(const GArray *pieces, double height)
{
    return (Collider){(const void *)pieces->data, pieces->len, {0, height}};
}

/* Adds a node, with a child for each piece of the collider. */
static void add_body(const Stage *stage, GArray *siblings, OddGlbNode node, Collider collider)
{
    g_autoptr(GArray) children = node_list_new();
    OddBox frame = frame_of(&node);
    for (guint i = 0; i < collider.count; i++) {
        g_autofree char *name =
            collider.count == 1 ? g_strconcat(node.name, COLLISION_ENDING, NULL)
                                : g_strdup_printf("%s part %u" COLLISION_ENDING, node.name, i + 1);
        guint prism = add_prism(stage, &collider.pieces[i], &frame, collider.heights);
        add_node(stage, children, &(OddGlbNode){name, .mesh = prism});
    }
    node.children = children;
    add_node(stage, siblings, &node);
}

static GString *open_extras(const char *type)
{
    GString *extras = g_string_new("{");
    odd_json_key(extras, "type");
    odd_json_string(extras, type);
    return extras;
}

/* Gives the node the object's name and extras, and adds it. */
static void add_object(const Stage *stage, GArray *siblings, OddList list, guint index,
                       OddGlbNode node, Collider collider)
{
    static const char *const types[ODD_N_LISTS] = {[ODD_LIST_GATES] = "gate",
                                                   [ODD_LIST_SOLIDS] = "solid",
                                                   [ODD_LIST_ITEMS] = "item",
                                                   [ODD_LIST_NODES] = "node"};
    const OddExport *export = stage->export;
    const OddObject *object = odd_quarter_object(stage->quarter, list, index);
    g_autofree char *name =
        g_strdup_printf("Q%d %s %d", stage->quarter->id, odd_object_word(list, object), object->id);
    g_autoptr(GString) extras = open_extras(types[list]);
    odd_json_int_member(extras, "quarter", stage->quarter->id);
    odd_describe_object(extras, export->town, export->atlas, stage->index, list, index);
    if (list == ODD_LIST_GATES) {
        odd_json_key(extras, "joined");
        odd_json_bool(extras,
                      stage->corners && odd_gate_is_joined(export->town, export->atlas,
                                                           stage->corners, stage->index, index));
    }
    odd_json_close(extras, '}');
    node.name = name;
    node.extras = extras->str;
    add_body(stage, siblings, node, collider);
}

static void add_ground(const Stage *stage, GArray *siblings, const OddMeshPiece *pieces,
                       guint count)
{
    OddVec size = odd_point_metres(stage->quarter->size);
    g_autofree char *name = g_strdup_printf("Q%d ground", stage->quarter->id);
    OddGlbNode node = {name, odd_vec_scale(size, 0.5)};
    node.mesh = add_pieces(stage, pieces, count, &node);
    OddConvex plan = odd_convex_box(odd_box(node.at, size, 0));
    add_body(stage, siblings, node, (Collider){&plan, 1, {-GROUND_THICKNESS, 0}});
}

/* Water is drawn with the ground. These nodes only keep walkers out of it. */
static void add_open_water(const Stage *stage, GArray *siblings)
{
    ODD_EACH (const OddArea, area, stage->quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) water = odd_area_open_water(stage->quarter, area);
        g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
        odd_polygon_cut_up(water, pieces);
        g_autofree char *name = g_strdup_printf("Q%d water %d", stage->quarter->id, area->id);
        add_body(stage, siblings, (OddGlbNode){name, odd_point_metres(area->at)},
                 collider_of(pieces, WATER_BARRIER));
    }
}

static void add_gate(const Stage *stage, GArray *siblings, const OddMeshPiece *piece)
{
    const OddGate *gate = &g_array_index(stage->quarter->gates, OddGate, piece->index);
    OddGlbNode node = {.at = odd_gate_middle(stage->quarter, gate),
                       .azimuth = odd_gate_azimuth(gate)};
    add_object(stage, siblings, ODD_LIST_GATES, piece->index, node, (Collider){0});

    g_autofree char *name = g_strdup_printf("Q%d arch %d", stage->quarter->id, gate->id);
    node.name = name;
    node.mesh = add_pieces(stage, piece, 1, &node);
    add_node(stage, siblings, &node);
}

static void add_solid(const Stage *stage, GArray *siblings, const OddMeshPiece *piece)
{
    const OddSolid *solid = &g_array_index(stage->quarter->solids, OddSolid, piece->index);
    OddGlbNode node = {.at = odd_point_metres(solid->at), .azimuth = solid->azimuth / 100.0};
    node.mesh = add_pieces(stage, piece, 1, &node);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_footprint_cut_up(&solid->footprint, pieces);
    add_object(stage, siblings, ODD_LIST_SOLIDS, piece->index, node,
               collider_of(pieces, odd_metres(solid->height)));
}

static void add_scenery(const Stage *stage, GArray *siblings)
{
    const OddMeshPiece *pieces = (const void *)stage->mesh->pieces->data;
    guint count = stage->mesh->pieces->len, flat = 1;
    while (flat < count && pieces[flat].kind == ODD_MESH_PIECE_MARKINGS)
        flat++;
    add_ground(stage, siblings, pieces, flat);
    add_open_water(stage, siblings);
    for (guint i = flat; i < count; i++)
        (pieces[i].kind == ODD_MESH_PIECE_GATE ? add_gate : add_solid)(stage, siblings, &pieces[i]);
}

static void add_empties(const Stage *stage, GArray *siblings, OddList list)
{
    for (guint i = 0; i < stage->quarter->lists[list]->len; i++) {
        OddPoint *places[2];
        odd_object_places(list, odd_quarter_object(stage->quarter, list, i), places);
        add_object(stage, siblings, list, i, (OddGlbNode){.at = odd_point_metres(*places[0])},
                   (Collider){0});
    }
}

/* Those of the quarter's lists that have no nodes go in its extras. */
static GString *quarter_extras(const Stage *stage)
{
    static const struct {
        const char *key;
        OddList list;
    } lists[] = {
        {"streets", ODD_LIST_STREETS}, {"areas", ODD_LIST_AREAS}, {"edges", ODD_LIST_EDGES}};
    const OddExport *export = stage->export;
    GString *extras = open_extras("quarter");
    odd_describe_quarter(extras, export->town, stage->index);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        odd_json_key(extras, lists[i].key);
        odd_json_open(extras, '[');
        for (guint j = 0; j < stage->quarter->lists[lists[i].list]->len; j++) {
            odd_json_open(extras, '{');
            odd_describe_object(extras, export->town, export->atlas, stage->index, lists[i].list,
                                j);
            odd_json_close(extras, '}');
        }
        odd_json_close(extras, ']');
    }
    odd_json_close(extras, '}');
    return extras;
}

static void add_quarter(Stage stage, GArray *siblings)
{
    const OddTown *town = stage.export->town;
    stage.quarter = odd_town_quarter(town, stage.index);
    g_autoptr(OddQuarterMesh) mesh =
        odd_quarter_mesh_new(stage.quarter, odd_town_quarter_style(town, stage.quarter),
                             stage.export->options->wardrobe);
    stage.mesh = mesh;

    g_autoptr(GArray) children = node_list_new();
    add_scenery(&stage, children);
    add_empties(&stage, children, ODD_LIST_ITEMS);
    add_empties(&stage, children, ODD_LIST_NODES);

    /* The brackets keep the end of the user's text from being read as one of Godot's hints. */
    g_autofree char *name = g_strdup_printf("Q%d (%s)", stage.quarter->id, stage.quarter->name);
    g_autoptr(GString) extras = quarter_extras(&stage);
    OddVec corner = stage.corners ? stage.corners[stage.index] : odd_vec(0, 0);
    add_node(&stage, siblings,
             &(OddGlbNode){name, corner, .children = children, .extras = extras->str});
}

GString *odd_export_gltf(const OddExport *export, GError **error)
{
    g_autoptr(OddGlb) glb = odd_glb_new();
    g_autofree OddVec *corners = export->options->quarter == ODD_WHOLE_TOWN
                                     ? odd_place_quarters(export->town, export->atlas)
                                     : NULL;
    g_autoptr(GArray) quarters = node_list_new();
    for (guint i = export->first; i < export->end; i++) {
        add_quarter((Stage){export, corners, glb, i}, quarters);
        if (!odd_export_advance(export, i, odd_glb_size(glb), error))
            return NULL;
    }

    g_autoptr(GString) extras = open_extras("town");
    odd_describe_town(extras, export->town);
    odd_json_close(extras, '}');
    OddGlbNode root = {"Town", .children = quarters, .extras = extras->str};
    return odd_glb_finish(glb, odd_glb_add_node(glb, &root), export->town->credit);
}
