/* A table of a struct's fields, which drives reading it from JSON, writing it and freeing it, and
 * the form in which the editor shows it. */
#pragma once

#include "shared/base/colour.h"
#include "shared/base/json-reader.h"

#include <stddef.h>

typedef struct {
    double low, high;
} OddRange;

/* Each type names the C type that holds it. */
typedef enum {
    ODD_FIELD_END,        /* ends a table; unknown keys draw a warning */
    ODD_FIELD_UNKNOWN,    /* ends a table; unknown members are also kept, in a GRefString */
    ODD_FIELD_BOOL,       /* bool */
    ODD_FIELD_UNLESS,     /* bool, the opposite of what is written */
    ODD_FIELD_INT,        /* gint32 */
    ODD_FIELD_INT_PAIR,   /* two gint32 */
    ODD_FIELD_HUNDREDTHS, /* gint32, a hundred times the number, rounded */
    ODD_FIELD_POINT,      /* two such */
    ODD_FIELD_POINTS,     /* GArray * of such points, which is shared and never changed */
    ODD_FIELD_RINGS,      /* GPtrArray * of such arrays, likewise */
    ODD_FIELD_NUMBER,     /* double */
    ODD_FIELD_RANGE,      /* OddRange, from [low, high] */
    ODD_FIELD_SEED,       /* guint64, from a decimal string */
    ODD_FIELD_TEXT,       /* char *, owned */
    ODD_FIELD_NAME,       /* const char *, interned */
    ODD_FIELD_CHOICE,     /* an enum, from one of `choices` */
    ODD_FIELD_OPTION,     /* likewise, but it counts from 1, and is 0 for none */
    ODD_FIELD_COLOUR,     /* OddColour, from "#rrggbb" */
    ODD_FIELD_OWN_COLOUR, /* OddOwnColour, likewise */
    ODD_FIELD_JSON,       /* GRefString: any value, as text */
    ODD_FIELD_RECORD,     /* a struct in place, described by `fields` */
    ODD_FIELD_LIST,       /* GArray * of `size`-byte elements, each described by `fields[0]` */
    ODD_FIELD_MAP,        /* values by name, each described by `fields[0]`; it needs a `read` */
    ODD_FIELD_CUSTOM,     /* whatever `read` makes of it */
} OddFieldType;

typedef struct OddField OddField;
struct OddField {
    const char *key;
    OddFieldType type;
    size_t offset;
    double min, max; /* of each number as written in the file, or of a list's length */
    bool optional;   /* left as it was when absent, and not written when zero */
    bool unique;     /* it is the first field of a list's entry, and no two entries share it */
    bool ordered;    /* the order of a list's entries counts */
    /* Also the names that a map must have, no more and no less; and suggestions for a name. */
    const char *const *choices;
    const OddField *fields;
    size_t size;
    /* NULL, or what stores the value. Then `type` says only how it looks in the file. */
    void (*read)(OddJsonReader *reader, void *slot);
    int since; /* the version of the format that added it; in an older file its key is unknown */
    /* NULL, or whether a record has this field. The reader takes such a field as optional. */
    bool (*applies)(const void *record);
    const struct OddRuleElement *element; /* NULL, or more about an XML element: see rule-xml.h */

    /* For a form, which leaves out a field with no title. Texts are untranslated. */
    const char *title, *help;
    const char *unit;    /* a symbol, such as "m"; or NULL */
    const char *section; /* NULL, or the heading of this value and of the following ones */
    /* As one would type it: the value in a new entry or, if it is optional, what its absence means.
     * For a map it is the first name to offer. May be NULL. */
    const char *initial;
    const char *names_from; /* NULL, or the key of the field whose values a map's names refer to */
};

#define ODD_TEXTS(title_text, help_text) .title = (title_text), .help = (help_text)

/* A row for a member named like its key: ODD_FIELD(OddGate, width, HUNDREDTHS, .max = 2000). */
#define ODD_FIELD(Struct, member, TYPE, ...)                                                       \
    {                                                                                              \
        .key = #member, .type = ODD_FIELD_##TYPE, .offset = offsetof(Struct, member), __VA_ARGS__  \
    }

/* A row for a key whose value, if it is there, means nothing. */
#define ODD_IGNORED_FIELD(name)                                                                    \
    {                                                                                              \
        (name), ODD_FIELD_CUSTOM, .optional = true, .read = odd_field_ignore                       \
    }
void odd_field_ignore(OddJsonReader *reader, void *slot);

/* Reads an object into `record`, and returns a bit for each of the table's fields that it had. So a
 * table holds at most 64. */
guint64 odd_record_read(OddJsonReader *reader, const OddField *fields, void *record);
void odd_field_read(OddJsonReader *reader, const OddField *field, void *record);

/* Writes an object on one line. Fields with a `read` cannot be written. */
void odd_record_write(GString *out, const OddField *fields, const void *record);

/* The same for a file of that version. */
void odd_record_write_version(GString *out, const OddField *fields, const void *record,
                              int version);

/* Appends unknown members. One whose key `version` has given a meaning gets "v1-" before it. */
void odd_record_write_unknown(GString *out, const OddField *fields, const char *unknown,
                              int version);

/* The lowest version that holds what the record has. */
int odd_record_version(const OddField *fields, const void *record);

static inline bool odd_field_applies(const OddField *field, const void *record)
{
    return !field->applies || field->applies(record);
}

/* Frees what the fields own, those with a `read` apart. */
void odd_record_clear(const OddField *fields, void *record);
