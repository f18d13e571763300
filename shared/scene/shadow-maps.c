#include "shared/scene/shadow-maps.h"

#include "shared/scene/program.h"

#include <cglm/affine.h>

/* Metres. What is higher than the first casts its shadow as if it were that high; walls up to the
 * second take shadows even at the quarter's edge. */
#define HIGHEST_CASTER 250.0
#define HIGHEST_RECEIVER 16.0
/* The same at a cut, where a wall may go on into the next quarter. */
#define HIGHEST_RECEIVER_AT_A_CUT 32.0
#define MARGIN 2.0

enum {
    MOST_TEXELS_ACROSS = 4096,
    MOST_BYTES = 128 << 20,
};

/* A quarter whose shadows may fall in a map. */
typedef struct {
    const OddCachedMesh *mesh; /* good only in the frame that drew the map */
    GArray *pieces; /* stands for the mesh; held, so that its address cannot pass to another */
    OddVec shift;   /* to the map's quarter */
} Caster;

typedef struct {
    OddShadowMap map;
    GArray *casters; /* Caster */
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
    g_array_unref(entry->casters);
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

/* Around some ground, and where the shadows of what stands on it may fall. */
static OddBounds with_shadows(OddBounds ground, double height, OddVec slope)
{
    return odd_bounds_with(odd_bounds_with(ground, odd_vec_step(ground.min, slope, -height)),
                           odd_vec_step(ground.max, slope, -height));
}

/* The ground that a quarter's map covers. */
static OddBounds find_area(const OddSceneStage *stage, guint quarter, OddVec slope)
{
    OddVec size = odd_point_metres(odd_town_quarter(stage->town, quarter)->size);
    bool has_cuts = odd_seams_borders(stage->seams, quarter)->len > 0;
    return with_shadows(odd_bounds_around(odd_vec(0, 0), size, MARGIN),
                        has_cuts ? HIGHEST_RECEIVER_AT_A_CUT : HIGHEST_RECEIVER, slope);
}

static bool may_shade(OddBounds area, OddBounds ground, OddVec shift, double height, OddVec slope)
{
    OddBounds shifted = {odd_vec_add(ground.min, shift), odd_vec_add(ground.max, shift)};
    return odd_bounds_meet(area, with_shadows(shifted, height, slope));
}

static void caster_clear(void *caster)
{
    g_array_unref(((Caster *)caster)->pieces);
}

/* The quarter itself, and those of its sheet that lie toward the sun. */
static GArray *casters_new(const OddSceneStage *stage, guint quarter, OddVec slope)
{
    GArray *casters = g_array_new(false, false, sizeof(Caster));
    g_array_set_clear_func(casters, caster_clear);
    OddBounds own = odd_seams_bounds(stage->seams, quarter);
    OddBounds inside = odd_bounds_around(own.min, own.max, -ODD_SEAM_OVERLAP);
    const OddSeamSheet *sheet = odd_seams_sheet_with(stage->seams, quarter);
    for (guint i = 0; i < sheet->n_quarters; i++) {
        guint other = sheet->quarters[i];
        if (other != quarter &&
            !odd_bounds_meet(inside, with_shadows(odd_seams_bounds(stage->seams, other),
                                                  stage->tops[other], slope)))
            continue;
        const OddCachedMesh *mesh = odd_stage_mesh(stage, other);
        Caster caster = {mesh, g_array_ref(mesh->pieces),
                         odd_seams_shift(stage->seams, other, quarter)};
        g_array_append_val(casters, caster);
    }
    return casters;
}

static OddShadowMap lay_out(OddBounds area, OddVec slope, double wished_texel)
{
    OddVec least = area.min, span = odd_vec_sub(area.max, area.min);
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

static void draw_caster(const OddShadowMaps *maps, const Entry *entry, const Caster *caster,
                        OddBounds area)
{
    mat4 to_map;
    glm_translate_to((vec4 *)entry->map.from_quarter,
                     (vec3){(float)caster->shift.x, 0, (float)caster->shift.y}, to_map);
    glUniformMatrix4fv(glGetUniformLocation(maps->program, "to_shadow_map"), 1, GL_FALSE,
                       to_map[0]);
    g_autofree GLsizei *counts = g_new(GLsizei, caster->pieces->len);
    g_autofree const void **offsets = g_new(const void *, caster->pieces->len);
    GLsizei n_runs = 0;
    ODD_EACH (const OddMeshPiece, piece, caster->pieces) {
        OddIndexRun span = piece->spans[ODD_TIER_BODY];
        if (span.count > 0 && may_shade(area, odd_box_bounds(&piece->reach), caster->shift,
                                        piece->top, entry->slope)) {
            counts[n_runs] = (GLsizei)span.count;
            offsets[n_runs++] = GSIZE_TO_POINTER(span.first * sizeof(guint32));
        }
    }
    odd_buffers_bind(&caster->mesh->buffers);
    glMultiDrawElements(GL_TRIANGLES, counts, GL_UNSIGNED_INT, offsets, n_runs);
}

static void draw_map(const OddShadowMaps *maps, const Entry *entry, OddBounds area)
{
    const OddShadowMap *map = &entry->map;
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
    ODD_EACH (const Caster, caster, entry->casters)
        draw_caster(maps, entry, caster, area);
    glDisable(GL_DEPTH_CLAMP);
}

static bool are_same_casters(const GArray *first, const GArray *second)
{
    if (first->len != second->len)
        return false;
    const Caster *other = (const void *)second->data;
    ODD_EACH (const Caster, caster, first) {
        if (caster->pieces != other->pieces || odd_vec_distance(caster->shift, other->shift) > 0)
            return false;
        other++;
    }
    return true;
}

static Entry *take_entry(OddShadowMaps *maps, const GArray *casters, OddVec slope, double texel)
{
    for (GList *link = maps->by_use.head; link; link = link->next) {
        Entry *entry = link->data;
        /* The eight bearings lie far further apart than this. */
        if (are_same_casters(entry->casters, casters) && entry->wished_texel == texel &&
            odd_vec_distance(entry->slope, slope) < 0.01) {
            g_queue_delete_link(&maps->by_use, link);
            return entry;
        }
    }
    return NULL;
}

const OddShadowMap *odd_shadow_maps_get(OddShadowMaps *maps, const OddSceneStage *stage,
                                        guint quarter, OddVec slope, double texel)
{
    g_autoptr(GArray) casters = casters_new(stage, quarter, slope);
    Entry *entry = take_entry(maps, casters, slope, texel);
    if (!entry) {
        OddBounds area = find_area(stage, quarter, slope);
        entry = g_new(Entry, 1);
        *entry = (Entry){lay_out(area, slope, texel), g_steal_pointer(&casters), slope, texel};
        entry->map.texture = texture_new(entry->map.size);
        draw_map(maps, entry, area);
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
