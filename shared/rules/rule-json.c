#include "shared/rules/rule-json.h"

void odd_rule_json_read_version(OddJsonReader *reader, void *slot)
{
    odd_json_read_int(reader, 1, ODD_RULES_JSON_VERSION);
}

bool odd_rule_json_read(const OddRuleSet *set, const char *name, const OddField *fields,
                        void *record, GPtrArray *warnings, GError **error)
{
    const OddRuleFile *file = odd_rule_set_file(set, name);
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(file->text, file->source, warnings);
    odd_record_read(reader, fields, record);
    odd_json_check_format(reader, NULL, ODD_RULES_JSON_VERSION);
    return odd_json_reader_finish(reader, error);
}
