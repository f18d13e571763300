#include "shared/scene/shadow-maps.h"

#include "shared/scene/program.h"

/* Metres. What is higher than the first casts its shadow as if it were that high; walls up to the
 * second take shadows even at the quarter's edge. */
#define HIGHEST_CASTER 250.0
#define HIGHEST_RECEIVER 16.0
#define MARGIN 2.0

enum {
    MOST_TEXELS_ACROSS = 4096,
    MOST_BYTES = 128 << 20,
};

typedef struct {
    OddShadowMap map;
    GArray *pieces; /* stands for the mesh; held, so that its address cannot pass to another */
    OddVec slope;
    double wished_texel;
    guint64 frame; /* when it was last used */
} Entry;

struct OddShadowMaps {
    GLuint program, framebuffer;
    GQueue by_use; /* Entry, the latest first */
    size_t bytes;
    guint64 frame;
};

OddShadowMaps *odd_shadow_maps_new(GError **error)
{
    GLuint program = odd_program_new("shadow-map.vert", "shadow-map.frag", error);
    if (!program)
        return NULL;
    OddShadowMaps *maps = g_new0(OddShadowMaps, 1);
    maps->program = program;
    glGenFramebuffers(1, &maps->framebuffer);
    return maps;
}

static void entry_free(void *data)
{
    Entry *entry = data;
    glDeleteTextures(1, &entry->map.texture);
    g_array_unref(entry->pieces);
    g_free(entry);
}

void odd_shadow_maps_free(OddShadowMaps *maps)
{
    g_queue_clear_full(&maps->by_use, entry_free);
    glDeleteFramebuffers(1, &maps->framebuffer);
    glDeleteProgram(maps->program);
    g_free(maps);
}

static size_t bytes_of(const OddShadowMap *map)
{
    return sizeof(guint16) * map->size[0] * map->size[1];
}

static OddShadowMap lay_out(OddVec quarter_size, OddVec slope, double wished_texel)
{
    OddVec fall = odd_vec_scale(slope, -HIGHEST_RECEIVER);
    OddVec least = {MIN(fall.x, 0) - MARGIN, MIN(fall.y, 0) - MARGIN};
    OddVec span = {quarter_size.x + fabs(fall.x) + 2 * MARGIN,
                   quarter_size.y + fabs(fall.y) + 2 * MARGIN};
    double texel = MAX(wished_texel, MAX(span.x, span.y) / MOST_TEXELS_ACROSS);
    float across = (float)(1 / span.x), down = (float)(1 / span.y);
    /* The ground lies a little short of the far plane. */
    float deeper = (float)(-1 / (HIGHEST_CASTER + 1));
    return (OddShadowMap){
        .from_quarter = {{across, 0, 0, 0},
                         {(float)-slope.x * across, (float)-slope.y * down, deeper, 0},
                         {0, down, 0, 0},
                         {(float)-least.x * across, (float)-least.y * down, 1 + deeper, 1}},
        .texel = texel,
        .size = {(int)(span.x / texel), (int)(span.y / texel)}};
}

static GLuint texture_new(const int size[2])
{
    static const GLint parameters[][2] = {
        {GL_TEXTURE_MIN_FILTER, GL_LINEAR},
        {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
        {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
        {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE},
    };
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (guint i = 0; i < G_N_ELEMENTS(parameters); i++)
        glTexParameteri(GL_TEXTURE_2D, (GLenum)parameters[i][0], parameters[i][1]);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size[0], size[1], 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, NULL);
    glBindTexture(GL_TEXTURE_2D, 0);
    return texture;
}

static void draw_map(const OddShadowMaps *maps, const OddShadowMap *map, const OddCachedMesh *mesh)
{
    glBindFramebuffer(GL_FRAMEBUFFER, maps->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, map->texture, 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glViewport(0, 0, map->size[0], map->size[1]);
    glDisable(GL_SCISSOR_TEST);
    glDepthMask(true);
    glClear(GL_DEPTH_BUFFER_BIT);

    /* The rim stays empty, as it stands for all that lies beyond. */
    glScissor(1, 1, map->size[0] - 2, map->size[1] - 2);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_DEPTH_CLAMP);
    glDepthFunc(GL_LESS);
    /* Only the faces that the sun falls on. */
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    glUseProgram(maps->program);
    glUniformMatrix4fv(glGetUniformLocation(maps->program, "to_shadow_map"), 1, GL_FALSE,
                       map->from_quarter[0]);
    odd_buffers_bind(&mesh->buffers);
    glDrawElements(GL_TRIANGLES, (GLsizei)mesh->body_indices, GL_UNSIGNED_INT, NULL);
    glDisable(GL_DEPTH_CLAMP);
}

static Entry *take_entry(OddShadowMaps *maps, const OddCachedMesh *mesh, OddVec slope, double texel)
{
    for (GList *link = maps->by_use.head; link; link = link->next) {
        Entry *entry = link->data;
        /* The eight bearings lie far further apart than this. */
        if (entry->pieces == mesh->pieces && entry->wished_texel == texel &&
            odd_vec_distance(entry->slope, slope) < 0.01) {
            g_queue_delete_link(&maps->by_use, link);
            return entry;
        }
    }
    return NULL;
}

const OddShadowMap *odd_shadow_maps_get(OddShadowMaps *maps, const OddSceneStage *stage,
                                        const OddSceneView *view, OddVec slope, double texel)
{
    Entry *entry = take_entry(maps, view->mesh, slope, texel);
    if (!entry) {
        OddVec size = odd_point_metres(odd_town_quarter(stage->town, view->quarter)->size);
        entry = g_new(Entry, 1);
        *entry =
            (Entry){lay_out(size, slope, texel), g_array_ref(view->mesh->pieces), slope, texel};
        entry->map.texture = texture_new(entry->map.size);
        draw_map(maps, &entry->map, view->mesh);
        maps->bytes += bytes_of(&entry->map);
    }
    entry->frame = maps->frame;
    g_queue_push_head(&maps->by_use, entry);
    return &entry->map;
}

void odd_shadow_maps_end_frame(OddShadowMaps *maps)
{
    while (maps->bytes > MOST_BYTES) {
        Entry *oldest = g_queue_peek_tail(&maps->by_use);
        if (oldest->frame == maps->frame)
            break;
        maps->bytes -= bytes_of(&oldest->map);
        entry_free(g_queue_pop_tail(&maps->by_use));
    }
    maps->frame++;
}
