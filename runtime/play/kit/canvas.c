#include "runtime/play/kit/canvas.h"

#include "runtime/play/kit/decals.h"
#include "shared/scene/program.h"

#define LEAST_WIDTH 960.0
#define LEAST_HEIGHT 720.0

/* In pixels from the top left. */
typedef struct {
    int x, y, width, height;
} Area;

typedef struct {
    GLuint texture;
    guint frame; /* the last that showed it */
} Picture;

struct OddPlayCanvas {
    GLuint program, vertex_array;
    GLint area, tint, textured; /* uniforms */
    GHashTable *pictures;       /* GBytes of all that a picture follows from → Picture */
    int pixels[2];
    double scale;
    guint frame, draw_calls;
};

static void free_picture(void *picture)
{
    glDeleteTextures(1, &((Picture *)picture)->texture);
    g_free(picture);
}

OddPlayCanvas *odd_play_canvas_new(GError **error)
{
    GLuint program = odd_program_new("panel.vert", "panel.frag", error);
    if (!program)
        return NULL;
    OddPlayCanvas *canvas = g_new(OddPlayCanvas, 1);
    *canvas = (OddPlayCanvas){
        .program = program,
        .area = glGetUniformLocation(program, "area"),
        .tint = glGetUniformLocation(program, "tint"),
        .textured = glGetUniformLocation(program, "textured"),
        .pictures = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                          (GDestroyNotify)g_bytes_unref, free_picture),
        .pixels = {(int)LEAST_WIDTH, (int)LEAST_HEIGHT},
        .scale = 1,
    };
    glGenVertexArrays(1, &canvas->vertex_array);
    return canvas;
}

void odd_play_canvas_free(OddPlayCanvas *canvas)
{
    g_hash_table_unref(canvas->pictures);
    glDeleteVertexArrays(1, &canvas->vertex_array);
    glDeleteProgram(canvas->program);
    g_free(canvas);
}

static gboolean is_stale(void *key, void *picture, void *canvas)
{
    return ((Picture *)picture)->frame != ((OddPlayCanvas *)canvas)->frame;
}

void odd_play_canvas_begin(OddPlayCanvas *canvas, const int pixels[2])
{
    g_hash_table_foreach_remove(canvas->pictures, is_stale, canvas);
    canvas->frame++;
    canvas->draw_calls = 0;
    canvas->pixels[0] = MAX(pixels[0], 1);
    canvas->pixels[1] = MAX(pixels[1], 1);
    canvas->scale = MIN(canvas->pixels[0] / LEAST_WIDTH, canvas->pixels[1] / LEAST_HEIGHT);
}

OddVec odd_play_canvas_size(const OddPlayCanvas *canvas)
{
    return odd_vec(canvas->pixels[0] / canvas->scale, canvas->pixels[1] / canvas->scale);
}

double odd_play_canvas_scale(const OddPlayCanvas *canvas)
{
    return canvas->scale;
}

OddBounds odd_play_canvas_place(const OddPlayCanvas *canvas, OddVec anchor, OddVec size,
                                double margin)
{
    OddVec spare = odd_vec_sub(odd_play_canvas_size(canvas), size);
    OddVec corner = {margin + anchor.x * (spare.x - 2 * margin),
                     margin + anchor.y * (spare.y - 2 * margin)};
    return (OddBounds){corner, odd_vec_add(corner, size)};
}

/* Its size does not depend on its place, so a panel that moves keeps its picture. */
static Area area_of(const OddPlayCanvas *canvas, OddBounds bounds)
{
    const double slack = 1e-6;
    OddVec size = odd_vec_scale(odd_vec_sub(bounds.max, bounds.min), canvas->scale);
    return (Area){(int)lround(bounds.min.x * canvas->scale),
                  (int)lround(bounds.min.y * canvas->scale), (int)ceil(size.x - slack),
                  (int)ceil(size.y - slack)};
}

static GBytes *key_of(const OddPlayCanvas *canvas, const OddPanel *panel, Area area)
{
    const double numbers[] = {canvas->scale, area.width, area.height, (double)panel->content_size};
    GString *key = g_string_new_len((const char *)numbers, sizeof numbers);
    g_string_append_len(key, (const char *)&panel->paint, sizeof panel->paint);
    g_string_append_len(key, (const char *)&panel->data, sizeof panel->data);
    g_string_append_len(key, panel->content, (gssize)panel->content_size);
    if (panel->text)
        g_string_append(key, panel->text);
    return g_string_free_to_bytes(key);
}

static GLuint paint_texture(const OddPlayCanvas *canvas, const OddPanel *panel, Area area)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, area.width, area.height);
    cairo_t *cr = cairo_create(image);
    cairo_scale(cr, canvas->scale, canvas->scale);
    panel->paint(cr, odd_vec_sub(panel->bounds.max, panel->bounds.min), panel);
    cairo_destroy(cr);
    GLuint texture = odd_texture_new(image);
    cairo_surface_destroy(image);
    return texture;
}

static void blend(OddPlayCanvas *canvas, Area area, OddColour tint, double opacity, bool textured)
{
    float across = 2.0F / (float)canvas->pixels[0];
    float down = 2.0F / (float)canvas->pixels[1];
    float alpha = (float)opacity;
    glViewport(0, 0, canvas->pixels[0], canvas->pixels[1]);
    glUseProgram(canvas->program);
    glUniform4f(canvas->area, (float)area.x * across - 1, 1 - (float)area.y * down,
                (float)area.width * across, -(float)area.height * down);
    glUniform4f(canvas->tint, tint.red * alpha, tint.green * alpha, tint.blue * alpha, alpha);
    glUniform1i(canvas->textured, textured);
    glBindVertexArray(canvas->vertex_array);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    glDisable(GL_BLEND);
    canvas->draw_calls++;
}

void odd_play_canvas_show(OddPlayCanvas *canvas, const OddPanel *panel)
{
    Area area = area_of(canvas, panel->bounds);
    if (area.width <= 0 || area.height <= 0 || panel->fade >= 1)
        return;
    g_autoptr(GBytes) key = key_of(canvas, panel, area);
    Picture *picture = g_hash_table_lookup(canvas->pictures, key);
    if (!picture) {
        picture = g_new(Picture, 1);
        picture->texture = paint_texture(canvas, panel, area);
        g_hash_table_insert(canvas->pictures, g_steal_pointer(&key), picture);
    }
    picture->frame = canvas->frame;
    glBindTexture(GL_TEXTURE_2D, picture->texture);
    blend(canvas, area, ODD_WHITE, 1 - MAX(panel->fade, 0), true);
}

void odd_play_canvas_fill(OddPlayCanvas *canvas, OddBounds bounds, OddColour colour, double opacity)
{
    Area area = area_of(canvas, bounds);
    if (area.width > 0 && area.height > 0 && opacity > 0)
        blend(canvas, area, colour, MIN(opacity, 1), false);
}

guint odd_play_canvas_draw_calls(const OddPlayCanvas *canvas)
{
    return canvas->draw_calls;
}
