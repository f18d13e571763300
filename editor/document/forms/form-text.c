#include "editor/document/forms/form-text.h"

#include "shared/base/i18n.h"
#include "shared/rules/rule-xml.h"

#include <math.h>

char *odd_form_write_number(double number)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    return g_strdup(g_ascii_formatd(text, sizeof text, "%.12g", number));
}

static char *write_typed_number(const char *typed, GError **error)
{
    g_autofree char *text = g_strstrip(g_strdup(typed));
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    if (end != text && !*end && isfinite(number))
        return odd_form_write_number(number);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID,
                _("“%s” is not a number with a dot for decimals."), text);
    return NULL;
}

static char *write_numbers(const char *typed, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(typed, ",", -1);
    g_autoptr(GString) text = g_string_new("[");
    for (char **part = parts; *part; part++) {
        g_autofree char *number = write_typed_number(*part, error);
        if (!number)
            return NULL;
        g_string_append_printf(text, "%s%s", part > parts ? ", " : "", number);
    }
    return g_strconcat(text->str, "]", NULL);
}

char *odd_form_write_value(const OddSource *source, const OddField *field, const char *typed,
                           GError **error)
{
    if (field->type == ODD_FIELD_BOOL && !source->xml)
        return g_strdup(g_str_equal(typed, "true") ? "true" : "false");
    if (!odd_field_is_numeric(field))
        return odd_source_quote(source, typed);
    if (field->type == ODD_FIELD_RANGE || field->type == ODD_FIELD_LIST)
        return write_numbers(typed, error);
    g_autofree char *number = write_typed_number(typed, error);
    return number && source->xml ? odd_source_quote(source, number) : g_steal_pointer(&number);
}

static char *initial_value(const OddField *field)
{
    g_autofree char *least = odd_form_write_number(field->min);
    if (field->initial || field->choices)
        return g_strdup(field->initial ? field->initial : field->choices[0]);
    if (field->type == ODD_FIELD_RANGE)
        return g_strconcat(least, ", ", least, NULL);
    return g_strdup(odd_field_is_numeric(field) ? least : "");
}

static char *write_record(const OddSource *source, const OddField *record)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const OddField *field = record->fields; field->key; field++) {
        if (field->optional)
            continue;
        g_autofree char *value = odd_form_write_initial(source, field);
        g_autofree char *member = odd_source_member(source, field->key, value);
        if (text->len)
            g_string_append(text, source->xml ? " " : ", ");
        g_string_append(text, member);
    }
    return source->xml ? g_strdup(text->str) : g_strconcat("{", text->str, "}", NULL);
}

char *odd_form_write_initial(const OddSource *source, const OddField *field)
{
    if (field->type == ODD_FIELD_RECORD)
        return write_record(source, field);
    if (!odd_field_is_value(field))
        return g_strdup(field->type == ODD_FIELD_LIST ? "[]" : "{}");
    g_autofree char *typed = initial_value(field);
    return odd_form_write_value(source, field, typed, NULL);
}

char *odd_form_write_member(const OddSource *source, const OddFormItem *parent,
                            const OddField *field, const char *key, const char *value)
{
    if (!source->xml || field->type != ODD_FIELD_RECORD)
        return key ? odd_source_member(source, key, value) : g_strdup(value);
    if (parent->field->type == ODD_FIELD_MAP)
        return g_strdup_printf("<%s " ODD_NAME_ATTRIBUTE "=\"%s\" %s/>", parent->key, key, value);
    return g_strdup_printf("<%s %s/>", key ? key : parent->key, value);
}
