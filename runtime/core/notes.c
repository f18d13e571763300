#include "runtime/core/notes.h"

#include "shared/base/array.h"
#include "shared/base/i18n.h"
#include "shared/base/json-writer.h"

#define FARTHEST 1e7

enum {
    DECIMALS = 2
};

static void clear_mark(void *mark)
{
    g_free(((OddMark *)mark)->label);
}

OddNotes *odd_notes_new(void)
{
    OddNotes *notes = g_atomic_rc_box_new0(OddNotes);
    notes->marks = g_array_new(FALSE, TRUE, sizeof(OddMark));
    g_array_set_clear_func(notes->marks, clear_mark);
    return notes;
}

OddNotes *odd_notes_ref(OddNotes *notes)
{
    return g_atomic_rc_box_acquire(notes);
}

static void clear_notes(void *data)
{
    OddNotes *notes = data;
    g_free(notes->note);
    g_array_unref(notes->marks);
}

void odd_notes_unref(OddNotes *notes)
{
    if (notes)
        g_atomic_rc_box_release_full(notes, clear_notes);
}

static void read_text(OddJsonReader *reader, char **text, glong most)
{
    const char *whole = odd_json_read_string(reader);
    g_free(*text);
    *text = g_utf8_substring(whole, 0, MIN(g_utf8_strlen(whole, -1), most));
}

static void read_label(OddJsonReader *reader, void *slot)
{
    read_text(reader, slot, ODD_MAX_LABEL_CHARACTERS);
}

static void read_place(OddJsonReader *reader, void *slot)
{
    *(OddVec *)slot = odd_json_read_vec(reader, -FARTHEST, FARTHEST);
}

static void read_marks(OddJsonReader *reader, GArray *marks)
{
    static const OddField fields[] = {
        ODD_FIELD(OddMark, quarter, INT, .min = 1, .max = G_MAXINT32, .optional = true),
        ODD_FIELD(OddMark, at, CUSTOM, .read = read_place),
        ODD_FIELD(OddMark, label, CUSTOM, .read = read_label, .optional = true),
        {0},
    };
    odd_json_enter_array(reader);
    while (odd_json_next_element(reader)) {
        if (marks->len == ODD_MAX_MARKS)
            odd_json_fail(reader, ODD_ERROR_LIMIT, _("there are more marks than the limit of %d"),
                          ODD_MAX_MARKS);
        g_array_set_size(marks, marks->len + 1);
        odd_record_read(reader, fields, &g_array_index(marks, OddMark, marks->len - 1));
    }
}

bool odd_notes_read_member(OddNotes *notes, OddJsonReader *reader, const char *key)
{
    bool is_note = g_str_equal(key, "note"), is_marks = g_str_equal(key, "marks");
    if (is_note)
        read_text(reader, &notes->note, ODD_MAX_NOTE_CHARACTERS);
    if (is_marks)
        read_marks(reader, notes->marks);
    return is_note || is_marks;
}

void odd_notes_write_members(const OddNotes *notes, GString *out)
{
    if (notes->note)
        odd_json_string_member(out, "note", notes->note);
    odd_json_open_member(out, "marks", '[');
    ODD_EACH (const OddMark, mark, notes->marks) {
        odd_json_open(out, '{');
        if (mark->quarter)
            odd_json_int_member(out, "quarter", mark->quarter);
        odd_json_vec_member(out, "at", mark->at, DECIMALS);
        if (mark->label)
            odd_json_string_member(out, "label", mark->label);
        odd_json_close(out, '}');
    }
    odd_json_close(out, ']');
}
