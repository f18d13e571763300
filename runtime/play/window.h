/* The game's window, with its OpenGL 3.3 core context current. */
#pragma once

#include <SDL.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} OddWindow;

/* A window for a player waits for the screen between frames, and needs a display. */
OddWindow *odd_window_new(const char *title, const int size[2], bool for_player, GError **error);
void odd_window_free(OddWindow *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddWindow, odd_window_free)

/* In pixels. */
void odd_window_get_size(const OddWindow *window, int size[2]);

/* Saves the frame that has been drawn and not yet shown. */
bool odd_window_save_png(const OddWindow *window, const char *path, GError **error);
