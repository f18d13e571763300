/* What a bot shows in the AI overlay: a few lines of text, and marks on the map. */
#pragma once

#include "shared/base/geometry.h"
#include "shared/base/id.h"
#include "shared/base/record.h"

enum {
    ODD_MAX_NOTE_CHARACTERS = 500,
    ODD_MAX_LABEL_CHARACTERS = 40,
    ODD_MAX_MARKS = 32,
};

typedef struct {
    OddId quarter; /* in a town; 0 on a lane map */
    OddVec at;     /* in metres, or in pixels */
    char *label;   /* may be NULL */
} OddMark;

/* It is counted, and does not change once it is shared. */
typedef struct {
    char *note;    /* may be NULL */
    GArray *marks; /* OddMark */
} OddNotes;

OddNotes *odd_notes_new(void);
OddNotes *odd_notes_ref(OddNotes *notes);
void odd_notes_unref(OddNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddNotes, odd_notes_unref)

/* Reads the value of an object's member if its key is "note" or "marks", and says whether it is. A
 * text that is too long is cut short. */
bool odd_notes_read_member(OddNotes *notes, OddJsonReader *reader, const char *key);

/* Appends those members to an open JSON object. */
void odd_notes_write_members(const OddNotes *notes, GString *out);
