#include "generator/export/quarter-scene.h"

#include "generator/export/collision.h"
#include "generator/export/description.h"
#include "generator/export/placement.h"
#include "shared/base/json-writer.h"
#include "shared/mesh/arch.h"
#include "shared/town/gate.h"
#include "shared/town/shape.h"

/* By these endings of a node's name, Godot makes a static body with a convex shape, one with any
 * shape, or a navigation region. It draws none of them. */
#define CONVEX_ENDING " box-convcolonly"
#define CONCAVE_ENDING "-colonly"
#define NAVIGATION_ENDING "-navmesh"

#define OF_TYPE(type) "{\"type\": \"" type "\"}"

/* One quarter in the making. */
typedef struct {
    const OddExport *export;
    const OddSceneOptions *options;
    const OddVec *corners;
    guint index;
    const OddQuarter *quarter;
    OddScenery scenery;
    OddGlbBuilder *builder;
    GArray *children;     /* of the quarter's node */
    OddSceneMesh *merged; /* what is to be drawn together, in the quarter's frame */
    GPtrArray *props;     /* OddPropGroup: what may be instanced */
} Stage;

static GArray *node_list_new(void)
{
    return g_array_new(false, false, sizeof(guint));
}

static void add_node(const Stage *stage, GArray *siblings, const OddGlbNode *node)
{
    guint number = odd_glb_builder_add_node(stage->builder, node);
    g_array_append_val(siblings, number);
}

static OddBox frame_of(const OddGlbNode *node)
{
    return odd_box(node->at, odd_vec(0, 0), node->azimuth);
}

static bool uses_extensions(const Stage *stage)
{
    return stage->options->merge && !stage->options->portable;
}

static guint add_mesh(const Stage *stage, OddSceneMesh *mesh)
{
    return uses_extensions(stage) ? odd_glb_builder_add_compressed_mesh(stage->builder, mesh)
                                  : odd_glb_builder_add_mesh(stage->builder, mesh);
}

/* Its shadow stays with the ground, which no instance could follow. */
static bool set_prop_aside(const Stage *stage, const OddSolid *solid, OddSceneMesh *mesh)
{
    g_autoptr(OddSceneMesh) shadow = odd_scene_mesh_new();
    shadow->primitives[ODD_MATERIAL_SHADOWS] = mesh->primitives[ODD_MATERIAL_SHADOWS];
    mesh->primitives[ODD_MATERIAL_SHADOWS] = (OddPrimitive){0};
    OddBox frame = odd_solid_box(solid);
    odd_scene_mesh_merge(stage->merged, shadow, &frame);
    return odd_prop_groups_add(stage->props, solid, mesh);
}

/* Returns the mesh of those pieces for the node, or else merges them. `solid` may be NULL. */
static guint add_pieces(const Stage *stage, const OddMeshPiece *pieces, guint count,
                        const OddGlbNode *node, const OddSolid *solid)
{
    OddBox frame = frame_of(node);
    g_autoptr(OddSceneMesh) mesh = odd_scene_mesh_new();
    for (guint i = 0; i < count; i++)
        odd_scene_mesh_add_piece(mesh, &stage->scenery, &pieces[i], &frame);
    if (!stage->options->merge)
        return add_mesh(stage, mesh);
    bool is_prop = solid && solid->kind == ODD_SOLID_PROP && uses_extensions(stage);
    if (!is_prop || !set_prop_aside(stage, solid, mesh))
        odd_scene_mesh_merge(stage->merged, mesh, &frame);
    return 0;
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

static bool has_convex_collision(const Stage *stage)
{
    return !stage->options->merge && !stage->options->no_collision;
}

/* Adds a node to the quarter, with a child for each piece of the collider if that is wanted. */
static void add_body(const Stage *stage, OddGlbNode node, Collider collider)
{
    g_autoptr(GArray) children = node_list_new();
    OddBox frame = frame_of(&node);
    for (guint i = 0; i < collider.count && has_convex_collision(stage); i++) {
        g_autofree char *name = collider.count == 1
                                    ? g_strconcat(node.name, CONVEX_ENDING, NULL)
                                    : g_strdup_printf("%s part %u" CONVEX_ENDING, node.name, i + 1);
        g_autoptr(OddSceneMesh) prism =
            odd_convex_collision(&collider.pieces[i], &frame, collider.heights);
        add_node(
            stage, children,
            &(OddGlbNode){name, .mesh = add_mesh(stage, prism), .extras = OF_TYPE("collision")});
    }
    node.children = children;
    add_node(stage, stage->children, &node);
}

static void describe_opening(GString *extras, const Stage *stage, guint gate)
{
    const OddExport *export = stage->export;
    odd_json_bool_member(extras, "joined",
                         stage->corners && odd_gate_is_joined(export->town, export->atlas,
                                                              stage->corners, stage->index, gate));
    OddArch arch = odd_arch(&g_array_index(stage->quarter->gates, OddGate, gate));
    odd_json_key(extras, "opening_height");
    odd_json_hundredths(extras, odd_cm(arch.window.max.y));
}

/* Gives the node the object's name and extras, and adds it. */
static void add_object(const Stage *stage, OddList list, guint index, OddGlbNode node,
                       Collider collider)
{
    static const char *const types[ODD_N_LISTS] = {[ODD_LIST_GATES] = "gate",
                                                   [ODD_LIST_SOLIDS] = "solid",
                                                   [ODD_LIST_ITEMS] = "item",
                                                   [ODD_LIST_NODES] = "node"};
    const OddExport *export = stage->export;
    const OddObject *object = odd_quarter_object(stage->quarter, list, index);
    g_autofree char *name =
        g_strdup_printf("Q%d %s %d", stage->quarter->id, odd_object_word(list, object), object->id);
    g_autoptr(GString) extras = odd_description_new(types[list]);
    odd_json_int_member(extras, "quarter", stage->quarter->id);
    odd_describe_object(extras, export->town, export->atlas, stage->index, list, index);
    if (list == ODD_LIST_GATES)
        describe_opening(extras, stage, index);
    odd_json_close(extras, '}');
    node.name = name;
    node.extras = extras->str;
    add_body(stage, node, collider);
}

static void add_ground(const Stage *stage, const OddMeshPiece *pieces, guint count)
{
    OddVec size = odd_point_metres(stage->quarter->size);
    g_autofree char *name = g_strdup_printf("Q%d ground", stage->quarter->id);
    OddGlbNode node = {name, odd_vec_scale(size, 0.5)};
    node.mesh = add_pieces(stage, pieces, count, &node, NULL);
    OddConvex plan = odd_convex_box(odd_box(node.at, size, 0));
    add_body(stage, node, (Collider){&plan, 1, ODD_GROUND_SLAB});
}

/* Water is drawn with the ground. These nodes only keep walkers out of it. */
static void add_open_water(const Stage *stage)
{
    ODD_EACH (const OddArea, area, stage->quarter->areas) {
        if (area->kind != ODD_AREA_WATER)
            continue;
        g_autoptr(OddPolygon) water = odd_area_open_water(stage->quarter, area);
        g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
        odd_polygon_cut_up(water, pieces);
        g_autofree char *name = g_strdup_printf("Q%d water %d", stage->quarter->id, area->id);
        add_body(stage, (OddGlbNode){name, odd_point_metres(area->at)},
                 collider_of(pieces, ODD_WATER_BARRIER));
    }
}

static void add_gate(const Stage *stage, const OddMeshPiece *piece)
{
    const OddGate *gate = &g_array_index(stage->quarter->gates, OddGate, piece->index);
    OddGlbNode node = {.at = odd_gate_middle(stage->quarter, gate),
                       .azimuth = odd_gate_azimuth(gate)};
    add_object(stage, ODD_LIST_GATES, piece->index, node, (Collider){0});

    g_autofree char *name = g_strdup_printf("Q%d arch %d", stage->quarter->id, gate->id);
    node.name = name;
    node.mesh = add_pieces(stage, piece, 1, &node, NULL);
    add_node(stage, stage->children, &node);
}

static void add_solid(const Stage *stage, const OddMeshPiece *piece)
{
    const OddSolid *solid = &g_array_index(stage->quarter->solids, OddSolid, piece->index);
    OddGlbNode node = {.at = odd_point_metres(solid->at), .azimuth = solid->azimuth / 100.0};
    node.mesh = add_pieces(stage, piece, 1, &node, solid);
    g_autoptr(GArray) pieces = g_array_new(false, false, sizeof(OddConvex));
    odd_footprint_cut_up(&solid->footprint, pieces);
    add_object(stage, ODD_LIST_SOLIDS, piece->index, node,
               collider_of(pieces, odd_metres(solid->height)));
}

static void add_scenery(const Stage *stage)
{
    const OddMeshPiece *pieces = (const void *)stage->scenery.mesh->pieces->data;
    guint count = stage->scenery.mesh->pieces->len, flat = 1;
    while (flat < count && pieces[flat].kind == ODD_MESH_PIECE_MARKINGS)
        flat++;
    add_ground(stage, pieces, flat);
    add_open_water(stage);
    for (guint i = flat; i < count; i++)
        (pieces[i].kind == ODD_MESH_PIECE_GATE ? add_gate : add_solid)(stage, &pieces[i]);
}

/* A mesh in the quarter's frame, unless it is empty. Returns how many draw calls it takes. */
static guint add_invisible(const Stage *stage, const char *word, const char *extras,
                           OddSceneMesh *mesh)
{
    g_autofree char *name = g_strdup_printf("Q%d %s", stage->quarter->id, word);
    guint number = add_mesh(stage, mesh);
    if (number)
        add_node(stage, stage->children, &(OddGlbNode){name, .mesh = number, .extras = extras});
    return odd_scene_mesh_count_draws(mesh);
}

/* Returns how many draw calls they take. */
static guint add_navigation(const Stage *stage)
{
    g_autoptr(OddSceneMesh) walkable = odd_quarter_walkable(stage->quarter);
    guint draws = add_invisible(stage, "walkable" NAVIGATION_ENDING, OF_TYPE("walkable"), walkable);
    if (stage->options->no_collision || has_convex_collision(stage))
        return draws;
    g_autoptr(OddSceneMesh) collision = odd_quarter_collision(stage->quarter);
    return draws +
           add_invisible(stage, "collision" CONCAVE_ENDING, OF_TYPE("collision"), collision);
}

static void add_instanced(const Stage *stage, const OddPropGroup *group, guint number)
{
    g_autofree char *name = g_strdup_printf("Q%d props %u", stage->quarter->id, number);
    g_autoptr(GString) extras = odd_description_new("props");
    odd_json_string_member(extras, "look", group->solid->look);
    odd_json_close(extras, '}');
    guint mesh = add_mesh(stage, group->mesh);
    add_node(
        stage, stage->children,
        &(OddGlbNode){name, .mesh = mesh, .instances = group->instances, .extras = extras->str});
}

/* The groups that gain least are merged, until each of the others can have one of the `draws`. */
static void add_merged(const Stage *stage, guint draws)
{
    GPtrArray *props = stage->props;
    odd_prop_groups_sort(props);
    while (props->len > 0) {
        const OddPropGroup *last = props->pdata[props->len - 1];
        if (last->instances->len > 1 &&
            odd_scene_mesh_count_draws(stage->merged) + props->len <= draws)
            break;
        odd_scene_mesh_merge(stage->merged, last->merged, &ODD_SAME_FRAME);
        g_ptr_array_remove_index(props, props->len - 1);
    }
    g_autofree char *name = g_strdup_printf("Q%d scenery", stage->quarter->id);
    guint mesh = add_mesh(stage, stage->merged);
    add_node(stage, stage->children,
             &(OddGlbNode){name, .mesh = mesh, .extras = OF_TYPE("scenery")});
    for (guint i = 0; i < props->len; i++)
        add_instanced(stage, props->pdata[i], i + 1);
}

static void add_empties(const Stage *stage, OddList list)
{
    for (guint i = 0; i < stage->quarter->lists[list]->len; i++) {
        OddPoint *places[2];
        odd_object_places(list, odd_quarter_object(stage->quarter, list, i), places);
        add_object(stage, list, i, (OddGlbNode){.at = odd_point_metres(*places[0])}, (Collider){0});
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
    GString *extras = odd_description_new("quarter");
    odd_describe_quarter(extras, export->town, stage->index);
    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++) {
        odd_json_open_member(extras, lists[i].key, '[');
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

OddGlbPart *odd_quarter_scene(const OddExport *export, const OddVec *corners, guint index)
{
    const OddSceneOptions *options = &export->options->scene;
    const OddQuarter *quarter = odd_town_quarter(export->town, index);
    g_autoptr(OddQuarterMesh) mesh =
        (options->bake_light ? odd_quarter_mesh_new : odd_quarter_mesh_new_unlit)(
            quarter, odd_town_quarter_style(export->town, quarter), export->options->wardrobe);
    OddVec corner = corners ? corners[index] : odd_vec(0, 0);
    g_autoptr(GArray) children = node_list_new();
    g_autoptr(OddSceneMesh) merged = odd_scene_mesh_new();
    g_autoptr(GPtrArray) props = odd_prop_groups_new();
    Stage stage = {export,
                   options,
                   corners,
                   index,
                   quarter,
                   odd_scenery(quarter, mesh, corner, options->bake_light),
                   odd_glb_builder_new(),
                   children,
                   merged,
                   props};

    add_scenery(&stage);
    guint draws = add_navigation(&stage);
    if (options->merge)
        add_merged(&stage, ODD_MERGED_DRAW_CALLS - draws);
    add_empties(&stage, ODD_LIST_ITEMS);
    add_empties(&stage, ODD_LIST_NODES);

    /* The brackets keep the end of the user's text from being read as one of Godot's hints. */
    g_autofree char *name = g_strdup_printf("Q%d (%s)", quarter->id, quarter->name);
    g_autoptr(GString) extras = quarter_extras(&stage);
    odd_glb_builder_add_node(
        stage.builder, &(OddGlbNode){name, corner, .children = children, .extras = extras->str});
    return odd_glb_builder_end(stage.builder);
}
