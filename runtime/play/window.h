/* The game's window, with its OpenGL 3.3 core context current. */
#pragma once

#include "runtime/play/kit/settings.h"

typedef struct {
    SDL_Window *window;
    SDL_GLContext context;
} OddPlayWindow;

/* A window for a player waits for the screen between frames, and hears gamepads. */
OddPlayWindow *odd_play_window_new(const OddSettings *settings, bool for_player, GError **error);
void odd_play_window_free(OddPlayWindow *window);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddPlayWindow, odd_play_window_free)

/* In pixels. */
void odd_play_window_get_size(const OddPlayWindow *window, int size[2]);

/* With no display SDL opens an unseen window, without a word. */
bool odd_play_window_is_seen(void);

/* The program's name follows `subject`, which may be NULL. */
void odd_play_window_set_title(OddPlayWindow *window, const char *subject);

/* Takes its size and full screen from the settings. */
void odd_play_window_apply(OddPlayWindow *window, const OddSettings *settings);

/* If the event says that the user resized the window, the settings take that size. */
void odd_play_window_note_size(const SDL_Event *event, OddSettings *settings);

/* For a mouse event, its place in shares of the window's width and height. */
bool odd_play_window_find_pointer(const OddPlayWindow *window, const SDL_Event *event,
                                  OddVec *share);

/* Whether to hide and hold the pointer, and whether keys also type text. */
void odd_play_window_take_input(bool mouse, bool text);

/* Saves the frame that has been drawn and not yet shown. */
bool odd_play_window_save_png(const OddPlayWindow *window, const char *path, GError **error);
