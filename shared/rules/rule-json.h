/* What reading every JSON rule file has in common. */
#pragma once

#include "shared/rules/rule-format.h"

#define ODD_RULES_JSON_VERSION 1

/* The row of a file's "version", which needs no member to hold it. */
#define ODD_VERSION_FIELD                                                                          \
    {                                                                                              \
        .key = "version", .type = ODD_FIELD_CUSTOM, .read = odd_rule_json_read_version             \
    }
void odd_rule_json_read_version(OddJsonReader *reader, void *slot);

/* Reads the whole file called `name` into `record`. `warnings`, which may be NULL, gains strings to
 * g_free(). */
bool odd_rule_json_read(const OddRuleSet *set, const char *name, const OddField *fields,
                        void *record, GPtrArray *warnings, GError **error);
