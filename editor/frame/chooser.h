/* Asks the user for local files. Each call returns at once, and keeps the program running. */
#pragma once

#include "editor/frame/page.h"

/* A filter that the chooser offers. */
typedef struct {
    const char *title;      /* untranslated and plural */
    const char *endings[5]; /* with their dots, and then NULL */
} OddFileKind;

/* Called once. `paths` is borrowed and NULL-terminated. It is NULL itself if the user chose nothing
 * that can be used, and has been told why. */
typedef void OddChosen(void *data, const char *const *paths);

/* Only for the call. */
typedef struct {
    const char *title;        /* translated */
    const OddFileKind *kinds; /* ended by one with no title; NULL for a folder */
    OddPage *near;            /* the chooser starts in the folder of its file; may be NULL */
    OddChosen *chosen;
    void *data;
} OddChoice;

void odd_choose_inputs(GtkWindow *parent, const OddChoice *choice, bool several);
void odd_choose_folder(GtkWindow *parent, const OddChoice *choice);

/* It offers the name of `near`'s document. The path has the first kind's first ending, and the user
 * has agreed to replace any file there. */
void odd_choose_output(GtkWindow *parent, const OddChoice *choice);

/* The path of a local file, to g_free(). */
char *odd_local_path(GFile *file, GError **error);
