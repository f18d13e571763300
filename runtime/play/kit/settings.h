/* The player's settings, and the file that keeps them. */
#pragma once

#include "runtime/play/kit/action.h"
#include "shared/scene/scene.h"

enum {
    ODD_SMALLEST_WINDOW = 64,
    ODD_LARGEST_WINDOW = 8192,
    ODD_NARROWEST_VIEW = 45,
    ODD_WIDEST_VIEW = 100,
    ODD_LEAST_SENSITIVITY = 10,
    ODD_MOST_SENSITIVITY = 400,
};

typedef struct {
    int size[2]; /* of the window */
    bool full_screen;
    int quality;       /* an OddQuality, or -1 to suit the renderer */
    int volume;        /* per cent */
    int field_of_view; /* degrees from the picture's top to its bottom */
    int sensitivity;   /* per cent of the usual */
    bool invert_x, invert_y;
    /* The opponent last chosen in the menu. The names are interned, and count where a game has
     * them. */
    int level; /* an OddLevel */
    const char *ai, *persona;
    OddBinding bindings[ODD_N_ACTIONS][ODD_BINDINGS_PER_ACTION];
    GPtrArray *hints; /* the names of those that were seen */
} OddSettings;

/* The defaults. */
OddSettings *odd_settings_new(void);
void odd_settings_free(OddSettings *settings);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddSettings, odd_settings_free)

/* In the XDG config folder; to g_free(). */
char *odd_settings_path(void);

/* No file is no fault. After a fault, whatever could not be read keeps its value. `unknown`, which
 * may be NULL, gains a line for each key that means nothing. */
bool odd_settings_load(OddSettings *settings, const char *path, GString *unknown, GError **error);

/* Keeps the file's comments and unknown keys. A file that does not load is first moved aside. */
bool odd_settings_save(const OddSettings *settings, const char *path, GError **error);

/* With -1 resolved; it needs the OpenGL context. */
OddQuality odd_settings_quality(const OddSettings *settings);

/* Takes the binding from any other action of the same game. Returns that one, or ODD_N_ACTIONS. */
OddPlayAction odd_settings_bind(OddSettings *settings, OddPlayAction action, int slot,
                                OddBinding binding);
void odd_settings_reset_bindings(OddSettings *settings);

/* A hint's name is a word such as "town-flags". */
bool odd_settings_has_seen(const OddSettings *settings, const char *hint);
void odd_settings_note_seen(OddSettings *settings, const char *hint);
