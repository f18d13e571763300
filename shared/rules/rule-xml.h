/* Reads an XML rule file into a struct, as a table describes it. Such a file is a root with a
 * `version`, which holds empty elements whose attributes are the values.
 *
 * Each row of the root's table has an element's tag for its key. A RECORD comes exactly once. A MAP
 * comes once for each of its `choices`, which its attribute `name` gives, and fills an array in
 * their order. A LIST comes up to `max` times and fills an array; its first attribute is `name`. */
#pragma once

#include "shared/base/xml.h"
#include "shared/rules/rule-format.h"

#define ODD_NAME_ATTRIBUTE "name"

/* A row of a table of attributes, which {0} ends. TYPE is INT, NUMBER, NAME or CHOICE. */
#define ODD_ATTRIBUTE(name, Struct, member, TYPE, ...)                                             \
    {                                                                                              \
        .key = (name), .type = ODD_FIELD_##TYPE, .offset = offsetof(Struct, member), __VA_ARGS__   \
    }

/* What else there may be to say of an element, or of the root. */
typedef struct OddRuleElement {
    size_t count_offset; /* of the guint that says how often a LIST comes */
    /* For what no range can say. It blames `element`, from which `record` was read. May be NULL. */
    bool (*check)(const xmlNode *element, const void *record, GError **error);
    /* May be NULL. Like `check`, but it may change the record, and take assets from the set. */
    bool (*complete)(const xmlNode *element, void *record, const OddRuleSet *set, GError **error);
} OddRuleElement;

#define ODD_ELEMENT(...) .element = (&(const OddRuleElement){__VA_ARGS__})

/* Reads one attribute's text into `slot`. An error starts with the field's key. */
bool odd_attribute_parse(const OddField *field, const char *text, void *slot, GError **error);

/* `assets` goes to each `complete`, and may be NULL. The counts in `rules` start at zero. After an
 * error it is partly filled. */
bool odd_rule_xml_read(const OddRuleSet *set, const OddRuleFormat *format, const OddRuleSet *assets,
                       void *rules, GError **error);

/* The `check` of any such format. Its record's `size` is that of the struct. */
bool odd_rule_xml_check(const OddRuleSet *set, const char *name, GPtrArray *warnings,
                        GError **error);
