/* The words that users read for the names in files. */
#pragma once

typedef struct {
    const char *name;
    const char *title; /* untranslated */
} OddTitle;

/* The translated title, or `name` itself if the table lacks it. A NULL name ends the table. */
const char *odd_title_of(const OddTitle *titles, const char *name);
