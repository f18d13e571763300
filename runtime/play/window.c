#include "runtime/play/window.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/scene/scene.h"

#include <cairo.h>

static bool open_window(OddWindow *window, const char *title, const int size[2], bool for_player,
                        GError **error)
{
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("cannot open a window: %s"), SDL_GetError());
    /* SDL falls back to this driver without a word, and the game would run unseen. */
    if (for_player && g_str_equal(SDL_GetCurrentVideoDriver(), "offscreen"))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("there is no display to open a window on; --frames draws without one"));

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->window =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size[0], size[1],
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->context = SDL_GL_CreateContext(window->window);
    if (!window->context)
        return odd_fail(error, ODD_ERROR_INVALID, _("cannot open an OpenGL 3.3 window: %s"),
                        SDL_GetError());
    SDL_GL_SetSwapInterval(for_player);
    return true;
}

OddWindow *odd_window_new(const char *title, const int size[2], bool for_player, GError **error)
{
    g_autoptr(OddWindow) window = g_new0(OddWindow, 1);
    return open_window(window, title, size, for_player, error) ? g_steal_pointer(&window) : NULL;
}

void odd_window_free(OddWindow *window)
{
    g_clear_pointer(&window->context, SDL_GL_DeleteContext);
    g_clear_pointer(&window->window, SDL_DestroyWindow);
    SDL_Quit();
    g_free(window);
}

void odd_window_get_size(const OddWindow *window, int size[2])
{
    SDL_GL_GetDrawableSize(window->window, &size[0], &size[1]);
}

static cairo_status_t append_bytes(void *png, const unsigned char *data, unsigned int length)
{
    g_byte_array_append(png, data, length);
    return CAIRO_STATUS_SUCCESS;
}

bool odd_window_save_png(const OddWindow *window, const char *path, GError **error)
{
    int size[2];
    odd_window_get_size(window, size);
    g_autofree guint32 *pixels = odd_scene_read_pixels(size[0], size[1]);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, size[0], size[1], 4 * size[0]);
    g_autoptr(GByteArray) png = g_byte_array_new();
    cairo_surface_write_to_png_stream(image, append_bytes, png);
    cairo_surface_destroy(image);
    return odd_file_write(path, png->data, png->len, error);
}
