/* Makes triangles of an OBJ file's faces. */
#include "shared/base/i18n.h"
#include "shared/mesh/triangles.h"
#include "shared/models/import.h"
#include "shared/rules/obj-file.h"

typedef struct {
    OddVec3 at;
    OddColour colour;
    bool is_coloured;
} Vertex;

typedef struct {
    const Vertex *vertex;
    const OddVec *texel; /* or NULL */
} Corner;

/* The file is read twice, since a face may name a vertex that comes after it. */
typedef struct {
    const OddImport *import;
    const OddObj *obj;
    GArray *vertices, *texels; /* Vertex and OddVec */
    guint64 triangles;

    guint vertices_so_far, texels_so_far;
    const OddObjMaterial *material; /* or NULL */
    bool of_side;
} Reading;

/* The length of the word at `*text`, which first moves past any space. A comment has none. */
static size_t find_word(char **text)
{
    *text += strspn(*text, " \t");
    return strcspn(*text, " \t#");
}

static bool read_vertex(Reading *reading, char *rest, GError **error)
{
    double numbers[7] = {0};
    guint count = odd_obj_read_numbers(&rest, numbers, G_N_ELEMENTS(numbers));
    if (count < 3)
        return odd_fail(error, ODD_ERROR_SYNTAX, _("a vertex takes three numbers"));
    double weight = count == 4 ? numbers[3] : 1;
    Vertex vertex = {odd_vec3(numbers[0] / weight, numbers[1] / weight, numbers[2] / weight),
                     {(float)numbers[3], (float)numbers[4], (float)numbers[5]},
                     count >= 6};
    g_array_append_val(reading->vertices, vertex);
    return true;
}

static bool visit_vertices(const char *keyword, char *rest, void *data, GError **error)
{
    Reading *reading = data;
    if (g_str_equal(keyword, "vt")) {
        double numbers[2] = {0};
        if (odd_obj_read_numbers(&rest, numbers, 2) == 0)
            return odd_fail(error, ODD_ERROR_SYNTAX, _("a place in a texture takes two numbers"));
        OddVec texel = {numbers[0], numbers[1]};
        g_array_append_val(reading->texels, texel);
    } else if (g_str_equal(keyword, "f")) {
        size_t length = 0;
        for (int corners = 1; (length = find_word(&rest)); corners++, rest += length)
            reading->triangles += corners > 2;
    }
    return !g_str_equal(keyword, "v") || read_vertex(reading, rest, error);
}

/* An index counts from 1, or back from the last element so far. NULL if it is out of range. */
static const void *read_index(char **text, GArray *list, guint so_far)
{
    gint64 number = g_ascii_strtoll(*text, text, 10);
    gint64 index = number < 0 ? so_far + number : number - 1;
    return index >= 0 && index < list->len ? list->data + index * g_array_get_element_size(list)
                                           : NULL;
}

/* From VERTEX, VERTEX/TEXEL, VERTEX//NORMAL or VERTEX/TEXEL/NORMAL. */
static bool read_corner(const Reading *reading, char *text, Corner *corner)
{
    *corner = (Corner){read_index(&text, reading->vertices, reading->vertices_so_far)};
    if (text[0] != '/')
        return corner->vertex && strchr(" \t#", text[0]);
    text++;
    bool has_texel = (g_ascii_isdigit(*text) || *text == '-') && reading->texels->len > 0;
    if (has_texel)
        corner->texel = read_index(&text, reading->texels, reading->texels_so_far);
    return corner->vertex && (corner->texel || !has_texel);
}

static const OddTexture *find_texture(const Reading *reading, GError **error)
{
    const OddObjMaterial *material = reading->material;
    OddTextureLoader *loader = reading->import->textures;
    OddWrap wrap = material->clamped ? ODD_WRAP_CLAMP : ODD_WRAP_REPEAT;
    bool is_own_mask = g_strcmp0(material->mask_name, material->texture_name) == 0;
    OddTexture texture = {
        odd_texture_loader_image(loader, material->texture->text, material->texture->source, error),
        .wrap = {wrap, wrap},
        .cutoff = is_own_mask ? ODD_USUAL_CUTOFF : 0,
    };
    return texture.image ? odd_texture_loader_texture(loader, texture) : NULL;
}

/* Exporters write a grey beside a texture or the vertices' own colours, which would dim them. */
static void fill_corner(const Reading *reading, const Corner *corner, OddFacet *facet, int which)
{
    const OddObjMaterial *material = reading->material;
    facet->corners[which] = corner->vertex->at;
    facet->colours[which] = corner->vertex->is_coloured ? corner->vertex->colour
                            : facet->texture            ? ODD_WHITE
                            : material                  ? material->colour
                                                        : ODD_OBJ_GREY;
    if (facet->texture && material && corner->texel)
        facet->texels[which] =
            (OddTexel){(float)(corner->texel->x * material->scale[0] + material->offset[0]),
                       (float)(1 - (corner->texel->y * material->scale[1] + material->offset[1]))};
}

static bool add_face(const Reading *reading, const Corner *corners, guint count, GError **error)
{
    OddFacet facet = {.of_side = reading->of_side};
    if (reading->material && reading->material->texture && corners[0].texel && !facet.of_side) {
        facet.texture = find_texture(reading, error);
        if (!facet.texture)
            return false;
    }
    g_autofree OddVec3 *outline = g_new(OddVec3, count);
    for (guint i = 0; i < count; i++)
        outline[i] = corners[i].vertex->at;
    g_autoptr(GArray) triangles = odd_face_triangulate(outline, count);
    const guint *indices = (const void *)triangles->data;
    for (guint i = 0; i < count - 2; i++) {
        for (int which = 0; which < 3; which++)
            fill_corner(reading, &corners[indices[3 * i + which]], &facet, which);
        if (!odd_import_add(reading->import, facet, error))
            return false;
    }
    return true;
}

static bool read_face(const Reading *reading, char *rest, GError **error)
{
    g_autoptr(GArray) corners = g_array_new(false, false, sizeof(Corner));
    for (size_t length; (length = find_word(&rest)); rest += length) {
        Corner corner;
        if (!read_corner(reading, rest, &corner))
            return odd_fail(error, ODD_ERROR_INVALID, _("a face has an index out of range"));
        g_array_append_val(corners, corner);
    }
    return corners->len < 3 || add_face(reading, (void *)corners->data, corners->len, error);
}

static bool visit_faces(const char *keyword, char *rest, void *data, GError **error)
{
    Reading *reading = data;
    reading->vertices_so_far += g_str_equal(keyword, "v");
    reading->texels_so_far += g_str_equal(keyword, "vt");
    if (g_str_equal(keyword, "usemtl")) {
        reading->material = g_hash_table_lookup(reading->obj->materials, rest);
        reading->of_side = g_str_equal(rest, ODD_SIDE_MATERIAL);
    }
    return !g_str_equal(keyword, "f") || read_face(reading, rest, error);
}

bool odd_import_obj(const OddImport *import, const OddRuleSet *set, const char *name,
                    GError **error)
{
    g_autoptr(OddObj) obj = odd_obj_open(set, name, error);
    if (!obj)
        return false;
    if (obj->fault && !odd_import_forgives(import, obj->file))
        return odd_fail(error, ODD_ERROR_INVALID, "%s: %s", obj->file->source, obj->fault->message);
    g_autoptr(GArray) vertices = g_array_new(false, false, sizeof(Vertex));
    g_autoptr(GArray) texels = g_array_new(false, false, sizeof(OddVec));
    Reading reading = {import, obj, vertices, texels, .material = obj->last};
    if (!odd_obj_visit(obj->file, visit_vertices, &reading, error))
        return false;
    if (odd_import_check_count(import, reading.triangles, error))
        return odd_obj_visit(obj->file, visit_faces, &reading, error);
    g_prefix_error(error, "%s: ", obj->file->source);
    return false;
}
