#include "generator/export/glb.h"

#include "config.h"
#include "shared/base/array.h"
#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"
#include "shared/base/output.h"

enum {
    GLB_MAGIC = 0x46546c67,
    GLB_VERSION = 2,
    CHUNK_JSON = 0x4e4f534a,
    CHUNK_BINARY = 0x004e4942,
    ALIGNMENT = 4,
    N_SECTIONS = ODD_GLB_BYTES + 1, /* the lists and the buffer */
};

/* What comes before each list. The root is the last of the nodes. */
static const char *const openings[ODD_N_GLB_LISTS] = {
    ", \"nodes\": [", "], \"meshes\": [", "], \"accessors\": [", "], \"bufferViews\": ["};

struct OddGlb {
    char *path;
    OddOutput *output;
    OddSpool *spools[N_SECTIONS];
    guint64 counts[N_SECTIONS]; /* of elements, and of bytes */
    GArray *materials;          /* OddMaterial, in the order of their first use */
    GString *children;          /* of the root, as JSON */
    bool is_compressed, is_instanced;
};

OddGlb *odd_glb_open(const char *path, GError **error)
{
    g_autoptr(OddGlb) glb = g_new(OddGlb, 1);
    *glb = (OddGlb){g_strdup(path), odd_output_open(path, error),
                    .materials = g_array_new(false, false, sizeof(OddMaterial)),
                    .children = g_string_new(NULL)};
    for (int i = 0; glb->output && i < N_SECTIONS; i++) {
        glb->spools[i] = odd_spool_new(glb->output, error);
        if (!glb->spools[i])
            return NULL;
    }
    return glb->output ? g_steal_pointer(&glb) : NULL;
}

void odd_glb_free(OddGlb *glb)
{
    for (int i = 0; i < N_SECTIONS; i++)
        g_clear_pointer(&glb->spools[i], odd_spool_free);
    g_clear_pointer(&glb->output, odd_output_free);
    g_array_unref(glb->materials);
    g_string_free(glb->children, true);
    g_free(glb->path);
    g_free(glb);
}

static guint number_material(OddGlb *glb, OddMaterial material)
{
    for (guint i = 0; i < glb->materials->len; i++) {
        if (g_array_index(glb->materials, OddMaterial, i) == material)
            return i;
    }
    return g_array_append_val(glb->materials, material)->len - 1;
}

static GString *resolve(OddGlb *glb, const OddGlbList *list, bool follows)
{
    GString *text = g_string_new(follows && list->count ? "," : "");
    gsize done = 0;
    ODD_EACH (const OddGlbReference, it, list->references) {
        char digits[sizeof "18446744073709551615"];
        g_snprintf(digits, sizeof digits, "%" G_GUINT64_FORMAT,
                   it->target == ODD_GLB_MATERIALS ? number_material(glb, it->index)
                                                   : glb->counts[it->target] + it->index);
        g_string_append_len(text, list->text->str + done, (gssize)(it->offset - done));
        g_string_append(text, digits);
        done = it->offset;
    }
    return g_string_append(text, list->text->str + done);
}

bool odd_glb_add_part(OddGlb *glb, const OddGlbPart *part, GError **error)
{
    for (int i = 0; i < ODD_N_GLB_LISTS; i++) {
        g_autoptr(GString) text = resolve(glb, &part->lists[i], glb->counts[i] > 0);
        if (!odd_spool_add(glb->spools[i], text->str, text->len, error))
            return false;
    }
    for (guint i = 0; i < part->views->len; i++) {
        gsize size;
        const void *data = g_bytes_get_data(part->views->pdata[i], &size);
        if (!odd_spool_add(glb->spools[ODD_GLB_BYTES], data, size, error))
            return false;
        glb->counts[ODD_GLB_BYTES] += size;
    }
    for (int i = 0; i < ODD_N_GLB_LISTS; i++)
        glb->counts[i] += part->lists[i].count;
    odd_json_int(glb->children, (gint64)glb->counts[ODD_GLB_NODES] - 1);
    glb->is_compressed |= part->is_compressed;
    glb->is_instanced |= part->is_instanced;
    return true;
}

guint64 odd_glb_size(const OddGlb *glb)
{
    guint64 size = 0;
    for (int i = 0; i < N_SECTIONS; i++)
        size += odd_spool_size(glb->spools[i]);
    return size;
}

/* An engine that ignored either would show a town with things missing, so both are required. */
static void add_extensions(GString *out, const OddGlb *glb, bool is_unlit)
{
    g_autoptr(GString) names = g_string_new(NULL);
    if (glb->is_compressed)
        odd_json_string(names, "KHR_draco_mesh_compression");
    if (glb->is_instanced)
        odd_json_string(names, "EXT_mesh_gpu_instancing");
    if (names->len)
        g_string_append_printf(out, ", \"extensionsRequired\": [%s]", names->str);
    if (is_unlit)
        odd_json_string(names, "KHR_materials_unlit");
    if (names->len)
        g_string_append_printf(out, ", \"extensionsUsed\": [%s]", names->str);
}

/* The JSON before the lists. */
static GString *describe(const OddGlb *glb, const OddGlbHead *head)
{
    GString *out = g_string_new(
        "{\"asset\": {\"version\": \"2.0\", \"generator\": \"Oddtown " ODD_VERSION "\"");
    if (head->copyright) {
        odd_json_string_member(out, "copyright", head->copyright);
    }
    odd_json_close(out, '}');
    add_extensions(out, glb, head->is_unlit);
    g_string_append_printf(out,
                           ", \"scene\": 0, \"scenes\": [{\"nodes\": [%" G_GUINT64_FORMAT
                           "]}], \"buffers\": [{\"byteLength\": %" G_GUINT64_FORMAT
                           "}], \"materials\": [",
                           glb->counts[ODD_GLB_NODES], glb->counts[ODD_GLB_BYTES]);
    ODD_EACH (const OddMaterial, material, glb->materials)
        odd_material_write(out, *material, head->is_unlit);
    odd_json_close(out, ']');
    return out;
}

static bool add_root(OddGlb *glb, const OddGlbHead *head, GError **error)
{
    g_autoptr(GString) root = g_string_new(",{\"name\": ");
    odd_json_string(root, head->root_name);
    g_string_append_printf(root, ", \"children\": [%s], \"extras\": %s}", glb->children->str,
                           head->root_extras);
    return odd_spool_add(glb->spools[ODD_GLB_NODES], root->str, root->len, error);
}

static bool add_text(OddGlb *glb, const char *text, GError **error)
{
    return odd_output_add(glb->output, text, strlen(text), error);
}

static bool add_lists(OddGlb *glb, GError **error)
{
    for (int i = 0; i < ODD_N_GLB_LISTS; i++) {
        if (!add_text(glb, openings[i], error) || !odd_spool_pour(glb->spools[i], error))
            return false;
    }
    return true;
}

bool odd_glb_finish(OddGlb *glb, const OddGlbHead *head, GError **error)
{
    g_assert(glb->counts[ODD_GLB_MESHES] > 0);
    if (!add_root(glb, head, error))
        return false;
    g_autoptr(GString) start = describe(glb, head);
    g_autoptr(GString) end = g_string_new("]}");
    guint64 json_size = start->len + end->len;
    for (int i = 0; i < ODD_N_GLB_LISTS; i++)
        json_size += strlen(openings[i]) + odd_spool_size(glb->spools[i]);
    for (; json_size % ALIGNMENT; json_size++)
        g_string_append_c(end, ' ');

    guint32 first[] = {GLB_MAGIC, GLB_VERSION, 0, json_size, CHUNK_JSON};
    guint32 second[] = {glb->counts[ODD_GLB_BYTES], CHUNK_BINARY};
    guint64 size = sizeof first + json_size + sizeof second + glb->counts[ODD_GLB_BYTES];
    if (size > ODD_MAX_GLB_BYTES)
        return odd_glb_refuse(glb, (double)size, error);
    first[2] = size;
    return odd_output_add(glb->output, first, sizeof first, error) &&
           add_text(glb, start->str, error) && add_lists(glb, error) &&
           add_text(glb, end->str, error) &&
           odd_output_add(glb->output, second, sizeof second, error) &&
           odd_spool_pour(glb->spools[ODD_GLB_BYTES], error) &&
           odd_output_commit(glb->output, error);
}

bool odd_glb_refuse(const OddGlb *glb, double size, GError **error)
{
    return odd_fail(error, ODD_ERROR_LIMIT,
                    _("%s was not written: it would take about %.1f GB, and a .glb file holds 4 "
                      "GB. Merge and compress the meshes with --merge, or export one quarter at a "
                      "time."),
                    glb->path, size / (1 << 30));
}
