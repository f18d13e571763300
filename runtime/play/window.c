#include "runtime/play/window.h"

#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/draw/png-bytes.h"
#include "shared/scene/scene.h"

#include <cairo.h>

#define NAME "Oddtown"

static bool open_window(OddPlayWindow *window, const OddSettings *settings, bool for_player,
                        GError **error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (SDL_Init(SDL_INIT_VIDEO | (for_player ? SDL_INIT_GAMECONTROLLER : 0)) != 0)
        return odd_fail(error, ODD_ERROR_INVALID, _("cannot open a window: %s"), SDL_GetError());

    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    window->window = SDL_CreateWindow(
        NAME, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, settings->size[0], settings->size[1],
        (settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) | SDL_WINDOW_OPENGL |
            SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window->window)
        window->context = SDL_GL_CreateContext(window->window);
    if (!window->context)
        return odd_fail(error, ODD_ERROR_INVALID, _("cannot open an OpenGL 3.3 window: %s"),
                        SDL_GetError());
    SDL_GL_SetSwapInterval(for_player);
    return true;
}

OddPlayWindow *odd_play_window_new(const OddSettings *settings, bool for_player, GError **error)
{
    g_autoptr(OddPlayWindow) window = g_new0(OddPlayWindow, 1);
    return open_window(window, settings, for_player, error) ? g_steal_pointer(&window) : NULL;
}

void odd_play_window_free(OddPlayWindow *window)
{
    g_clear_pointer(&window->context, SDL_GL_DeleteContext);
    g_clear_pointer(&window->window, SDL_DestroyWindow);
    SDL_Quit();
    g_free(window);
}

void odd_play_window_get_size(const OddPlayWindow *window, int size[2])
{
    SDL_GL_GetDrawableSize(window->window, &size[0], &size[1]);
}

bool odd_play_window_is_seen(void)
{
    return !g_str_equal(SDL_GetCurrentVideoDriver(), "offscreen");
}

void odd_play_window_set_title(OddPlayWindow *window, const char *subject)
{
    g_autofree char *title = subject ? g_strdup_printf("%s — " NAME, subject) : g_strdup(NAME);
    if (!g_str_equal(title, SDL_GetWindowTitle(window->window)))
        SDL_SetWindowTitle(window->window, title);
}

void odd_play_window_apply(OddPlayWindow *window, const OddSettings *settings)
{
    SDL_SetWindowFullscreen(window->window,
                            settings->full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    SDL_SetWindowSize(window->window, settings->size[0], settings->size[1]);
}

void odd_play_window_note_size(const SDL_Event *event, OddSettings *settings)
{
    if (event->type != SDL_WINDOWEVENT || event->window.event != SDL_WINDOWEVENT_RESIZED ||
        settings->full_screen)
        return;
    settings->size[0] = CLAMP(event->window.data1, ODD_SMALLEST_WINDOW, ODD_LARGEST_WINDOW);
    settings->size[1] = CLAMP(event->window.data2, ODD_SMALLEST_WINDOW, ODD_LARGEST_WINDOW);
}

bool odd_play_window_find_pointer(const OddPlayWindow *window, const SDL_Event *event,
                                  OddVec *share)
{
    bool moves = event->type == SDL_MOUSEMOTION;
    if (!moves && event->type != SDL_MOUSEBUTTONDOWN)
        return false;
    int width, height;
    SDL_GetWindowSize(window->window, &width, &height);
    OddVec at = moves ? odd_vec(event->motion.x, event->motion.y)
                      : odd_vec(event->button.x, event->button.y);
    *share = odd_vec(at.x / width, at.y / height);
    return true;
}

void odd_play_window_take_input(bool mouse, bool text)
{
    if (mouse != (bool)SDL_GetRelativeMouseMode())
        SDL_SetRelativeMouseMode(mouse);
    if (text != (bool)SDL_IsTextInputActive())
        (text ? SDL_StartTextInput : SDL_StopTextInput)();
}

bool odd_play_window_save_png(const OddPlayWindow *window, const char *path, GError **error)
{
    int size[2];
    odd_play_window_get_size(window, size);
    g_autofree guint32 *pixels = odd_scene_read_pixels(size[0], size[1]);
    cairo_surface_t *image = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_RGB24, size[0], size[1], 4 * size[0]);
    g_autoptr(GByteArray) png = odd_png_bytes(image);
    cairo_surface_destroy(image);
    return odd_file_write(path, png->data, png->len, error);
}
