#include "runtime/play/kit/decals.h"

#include "shared/scene/program.h"

enum {
    ATLAS_SIDE = 2048,
    LARGEST_CELL = ATLAS_SIDE / 2,
    RIM = 1,        /* clear pixels around each picture, so that its neighbours never show */
    WHITE_SIDE = 4, /* of the patch in the atlas's corner that fills plain rectangles */
    SCALES_AN_OCTAVE = 2,
};

typedef struct {
    float x, y, u, v;
    OddTint tint;
} Corner;

struct OddDecals {
    GLuint program, vertex_array, buffer, atlas;
    GArray *corners;      /* that wait to be drawn */
    GHashTable *cells;    /* OddDecal → its OddBounds in the atlas, from 0 to 1 */
    double scale;         /* at which they are painted */
    double wanted_scale;  /* for the view; it counts once a decal is shown */
    int x, y, row_height; /* of the pen that lays out the atlas */
    OddDecalView view;
    guint draw_calls;
};

static guint hash_decal(const void *key)
{
    const OddDecal *decal = key;
    guint hash = (guint)(guintptr)decal->paint;
    for (guint i = 0; i < G_N_ELEMENTS(decal->numbers); i++)
        hash = hash * 31 + (guint)decal->numbers[i];
    return hash;
}

static gboolean decals_equal(const void *first, const void *second)
{
    const OddDecal *a = first, *b = second;
    return a->paint == b->paint && a->data == b->data && a->reach == b->reach &&
           memcmp(a->numbers, b->numbers, sizeof a->numbers) == 0;
}

static void set_filter(GLint filter)
{
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
}

static GLuint new_texture(int width, int height, const void *pixels)
{
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    set_filter(GL_NEAREST);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 pixels);
    return texture;
}

guint odd_texture_new(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    return new_texture(cairo_image_surface_get_width(image), cairo_image_surface_get_height(image),
                       cairo_image_surface_get_data(image));
}

static void upload(const OddDecals *decals, int x, int y, int side, const void *pixels)
{
    glBindTexture(GL_TEXTURE_2D, decals->atlas);
    glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, side, side, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                    pixels);
}

static void empty_atlas(OddDecals *decals)
{
    g_hash_table_remove_all(decals->cells);
    decals->x = decals->row_height = WHITE_SIDE;
    decals->y = 0;
}

OddDecals *odd_decals_new(GError **error)
{
    GLuint program = odd_program_new("decal.vert", "decal.frag", error);
    if (!program)
        return NULL;
    OddDecals *decals = g_new(OddDecals, 1);
    *decals = (OddDecals){
        .program = program,
        .atlas = new_texture(ATLAS_SIDE, ATLAS_SIDE, NULL),
        .corners = g_array_new(FALSE, FALSE, sizeof(Corner)),
        .cells = g_hash_table_new_full(hash_decal, decals_equal, g_free, g_free),
    };
    set_filter(GL_LINEAR);
    guint32 white[WHITE_SIDE * WHITE_SIDE];
    memset(white, 0xff, sizeof white);
    upload(decals, 0, 0, WHITE_SIDE, white);

    glGenVertexArrays(1, &decals->vertex_array);
    glBindVertexArray(decals->vertex_array);
    glGenBuffers(1, &decals->buffer);
    glBindBuffer(GL_ARRAY_BUFFER, decals->buffer);
    const gsize offsets[] = {offsetof(Corner, x), offsetof(Corner, tint)};
    for (GLuint i = 0; i < G_N_ELEMENTS(offsets); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Corner), (void *)offsets[i]);
    }
    return decals;
}

void odd_decals_free(OddDecals *decals)
{
    g_hash_table_unref(decals->cells);
    g_array_unref(decals->corners);
    glDeleteTextures(1, &decals->atlas);
    glDeleteBuffers(1, &decals->buffer);
    glDeleteVertexArrays(1, &decals->vertex_array);
    glDeleteProgram(decals->program);
    g_free(decals);
}

void odd_decals_begin(OddDecals *decals, const OddDecalView *view)
{
    decals->wanted_scale = exp2(ceil(log2(view->scale) * SCALES_AN_OCTAVE) / SCALES_AN_OCTAVE);
    decals->view = *view;
    decals->draw_calls = 0;

    OddVec size = odd_vec_sub(view->clip.max, view->clip.min);
    glViewport(0, 0, view->pixels[0], view->pixels[1]);
    glEnable(GL_SCISSOR_TEST);
    glScissor((int)view->clip.min.x, view->pixels[1] - (int)view->clip.max.y, (int)fmax(size.x, 0),
              (int)fmax(size.y, 0));
    glUseProgram(decals->program);
    glUniform2f(glGetUniformLocation(decals->program, "pixels"), (float)view->pixels[0],
                (float)view->pixels[1]);
    glBindVertexArray(decals->vertex_array);
    glBindBuffer(GL_ARRAY_BUFFER, decals->buffer);
}

static void draw_corners(OddDecals *decals)
{
    GArray *corners = decals->corners;
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(corners->len * sizeof(Corner)), corners->data,
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, (GLsizei)corners->len);
    g_array_set_size(corners, 0);
    decals->draw_calls++;
}

static void flush(OddDecals *decals)
{
    if (decals->corners->len == 0)
        return;
    glBindTexture(GL_TEXTURE_2D, decals->atlas);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    draw_corners(decals);
    glDisable(GL_BLEND);
}

guint odd_decals_end(OddDecals *decals)
{
    flush(decals);
    glDisable(GL_SCISSOR_TEST);
    return decals->draw_calls;
}

/* Moves the atlas's pen to where a square fits, if need be by starting the atlas afresh. */
static void make_room(OddDecals *decals, int side)
{
    if (decals->x + side > ATLAS_SIDE) {
        decals->y += decals->row_height;
        decals->x = decals->row_height = 0;
    }
    if (decals->y + side > ATLAS_SIDE) {
        flush(decals);
        empty_atlas(decals);
    }
    decals->row_height = MAX(decals->row_height, side);
}

static OddBounds cell_of(OddDecals *decals, const OddDecal *decal)
{
    if (decals->scale != decals->wanted_scale) {
        empty_atlas(decals);
        decals->scale = decals->wanted_scale;
    }
    const OddBounds *known = g_hash_table_lookup(decals->cells, decal);
    if (known)
        return *known;
    int inner = (int)CLAMP(ceil(2 * decal->reach * decals->scale), 1, LARGEST_CELL - 2 * RIM);
    int side = inner + 2 * RIM;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(image);
    cairo_translate(cr, side / 2.0, side / 2.0);
    cairo_scale(cr, inner / (2 * decal->reach), inner / (2 * decal->reach));
    decal->paint(cr, decal);
    cairo_destroy(cr);
    cairo_surface_flush(image);
    make_room(decals, side);
    upload(decals, decals->x, decals->y, side, cairo_image_surface_get_data(image));
    cairo_surface_destroy(image);

    OddVec corner = {decals->x + RIM, decals->y + RIM};
    OddBounds cell = {odd_vec_scale(corner, 1.0 / ATLAS_SIDE),
                      odd_vec_scale(odd_vec_add(corner, odd_vec(inner, inner)), 1.0 / ATLAS_SIDE)};
    decals->x += side;
    g_hash_table_insert(decals->cells, g_memdup2(decal, sizeof *decal),
                        g_memdup2(&cell, sizeof cell));
    return cell;
}

/* `box` is in pixels. */
static void add_quad(OddDecals *decals, const OddBox *box, OddBounds cell, OddTint tint)
{
    static const int order[] = {0, 1, 2, 0, 2, 3};
    OddVec places[4];
    odd_box_corners(box, places);
    const OddVec within[] = {
        cell.min, {cell.max.x, cell.min.y}, cell.max, {cell.min.x, cell.max.y}};
    for (guint i = 0; i < G_N_ELEMENTS(order); i++) {
        int k = order[i];
        Corner corner = {(float)places[k].x, (float)places[k].y, (float)within[k].x,
                         (float)within[k].y, tint};
        g_array_append_val(decals->corners, corner);
    }
}

static OddVec pixel_of(const OddDecals *decals, OddVec at)
{
    return odd_vec_step(decals->view.origin, at, decals->view.scale);
}

void odd_decals_stretch(OddDecals *decals, const OddDecal *decal, const OddBox *box, OddTint tint)
{
    OddBox shown = {pixel_of(decals, box->centre), odd_vec_scale(box->half, decals->view.scale),
                    box->axis};
    if (odd_bounds_meet(odd_box_bounds(&shown), decals->view.clip))
        add_quad(decals, &shown, cell_of(decals, decal), tint);
}

void odd_decals_show(OddDecals *decals, const OddDecal *decal, OddVec at, OddVec facing,
                     OddTint tint)
{
    double reach = decal->reach * odd_vec_length(facing);
    odd_decals_stretch(decals, decal, &(OddBox){at, {reach, reach}, odd_vec_unit(facing)}, tint);
}

/* Its size does not depend on its place, so a rectangle that moves does not flicker. */
static OddBox whole_pixels(const OddDecals *decals, OddBounds bounds)
{
    OddVec corner = pixel_of(decals, bounds.min);
    OddVec size = odd_vec_scale(odd_vec_sub(bounds.max, bounds.min), decals->view.scale);
    OddVec half = {round(size.x) / 2, round(size.y) / 2};
    return (OddBox){{round(corner.x) + half.x, round(corner.y) + half.y}, half, {1, 0}};
}

void odd_decals_fill(OddDecals *decals, OddBounds bounds, OddTint tint)
{
    const OddVec white = {WHITE_SIDE / 2.0 / ATLAS_SIDE, WHITE_SIDE / 2.0 / ATLAS_SIDE};
    OddBox box = whole_pixels(decals, bounds);
    add_quad(decals, &box, (OddBounds){white, white}, tint);
}

void odd_decals_lay(OddDecals *decals, guint texture, OddBounds bounds, bool smooth)
{
    flush(decals);
    OddVec min = pixel_of(decals, bounds.min), max = pixel_of(decals, bounds.max);
    OddBox box = {odd_vec_lerp(min, max, 0.5), odd_vec_scale(odd_vec_sub(max, min), 0.5), {1, 0}};
    add_quad(decals, &box, (OddBounds){{0, 0}, {1, 1}}, ODD_NO_TINT);
    glBindTexture(GL_TEXTURE_2D, texture);
    set_filter(smooth ? GL_LINEAR : GL_NEAREST);
    draw_corners(decals);
}
