/* Reads a JSON document value by value, so that no tree is held and every error has its line.
 *
 * The first error sticks: after it loops end and every call returns 0, false or NULL, so a caller
 * checks once, in odd_json_reader_finish(). Most files are read through a table; see record.h. */
#pragma once

#include "shared/base/error.h"
#include "shared/base/geometry.h"

typedef struct OddJsonReader OddJsonReader;

/* `name` is the file to blame. `warnings`, which may be NULL, gains strings to g_free(). */
OddJsonReader *odd_json_reader_new(GBytes *text, const char *name, GPtrArray *warnings);
void odd_json_reader_free(OddJsonReader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddJsonReader, odd_json_reader_free)

/* Checks that nothing follows, and hands over the first error. */
bool odd_json_reader_finish(OddJsonReader *reader, GError **error);
bool odd_json_reader_ok(const OddJsonReader *reader);

/* Both speak of the value last read: "FILE:LINE:COLUMN: quarters[2].size: MESSAGE". */
void odd_json_fail(OddJsonReader *reader, OddErrorCode code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
void odd_json_warn(OddJsonReader *reader, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* The first character of the next value, which tells its type. */
char odd_json_peek(OddJsonReader *reader);

/* Enter a container, then read one value after each key or element, until there is none. A key
 * lasts until the next one of the same object. */
void odd_json_enter_object(OddJsonReader *reader);
const char *odd_json_next_key(OddJsonReader *reader);
void odd_json_enter_array(OddJsonReader *reader);
bool odd_json_next_element(OddJsonReader *reader);

bool odd_json_read_bool(OddJsonReader *reader);
double odd_json_read_number(OddJsonReader *reader, double min, double max);

/* `min` and `max` are within 2^53 of zero. */
gint64 odd_json_read_int(OddJsonReader *reader, gint64 min, gint64 max);

/* From [x, y]. */
OddVec odd_json_read_vec(OddJsonReader *reader, double min, double max);

/* Passes over the next value; or over it only if it is null, and says whether it is. */
void odd_json_skip(OddJsonReader *reader);
bool odd_json_skip_null(OddJsonReader *reader);

/* The text lasts until the next call. It is "" after an error. */
const char *odd_json_read_string(OddJsonReader *reader);

/* Where the value last read lies, in bytes from the start of the text. That of a key takes in its
 * colon. */
typedef struct {
    gsize start, end;
} OddTextSpan;
OddTextSpan odd_json_span(const OddJsonReader *reader);

/* Appends any value in the layout of json-writer.h, with its numbers exactly as written. */
void odd_json_copy_value(OddJsonReader *reader, GString *out);

/* The version of the format that is being read, which tells a table's later keys from unknown ones.
 * It is G_MAXINT until it is set. */
int odd_json_version(const OddJsonReader *reader);
void odd_json_set_version(OddJsonReader *reader, int version);

/* Looks ahead for the "version" of the object that comes next. G_MAXINT if it has none. */
int odd_json_find_version(const OddJsonReader *reader);

/* Refuses a document whose "format" is another, or whose "version" is newer than `version`. Call
 * it when reading has failed, too: it replaces an error that either would explain. */
void odd_json_check_format(OddJsonReader *reader, const char *format, int version);
