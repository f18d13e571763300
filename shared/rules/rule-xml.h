/* Reads an XML rule file into a struct, as a table describes it. Such a file is a root with a
 * `version`, which holds empty elements whose attributes are the values. */
#pragma once

#include "shared/base/record.h"
#include "shared/base/xml.h"
#include "shared/rules/rule-set.h"

/* A row of a table of attributes, which {0} ends. TYPE is INT, NUMBER, NAME or CHOICE. */
#define ODD_ATTRIBUTE(name, Struct, member, TYPE, ...)                                             \
    {                                                                                              \
        .key = (name), .type = ODD_FIELD_##TYPE, .offset = offsetof(Struct, member), __VA_ARGS__   \
    }

/* For what no range can say. It blames `element`, from which `record` was read. */
typedef bool (*OddRuleCheck)(const xmlNode *element, const void *record, GError **error);

/* An element comes exactly once, unless it has `names` or a `capacity`. Then it fills an array, and
 * its attribute `name` tells it from the others. */
typedef struct {
    const char *tag;
    const OddField *attributes;
    size_t offset;            /* of the record or the array */
    size_t size;              /* of each record in an array */
    const char *const *names; /* it comes once for each, and that is its place in the array */
    guint capacity;           /* it comes at most so often; each record starts with its name */
    size_t count_offset;      /* of the guint that says how often, with a `capacity` */
    OddRuleCheck check;       /* may be NULL */
    /* May be NULL. Like `check`, but it may change the record, and take assets from the set. */
    bool (*complete)(const xmlNode *element, void *record, const OddRuleSet *set, GError **error);
} OddRuleElement;

typedef struct {
    const char *file, *root;
    int version;
    const OddRuleElement *elements; /* {0} ends them */
    OddRuleCheck check;             /* of the whole; may be NULL */
    bool ignores_assets;            /* `complete` gets no set */
} OddRuleFormat;

/* The counts in `rules` start at zero. After an error it is partly filled. */
bool odd_rule_xml_read(const OddRuleSet *set, const OddRuleFormat *format, void *rules,
                       GError **error);
