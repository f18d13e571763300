#include "editor/document/town/field-value.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"

#include <string.h>

int odd_field_count_numbers(const OddField *field)
{
    if (field->type == ODD_FIELD_POINT)
        return 2;
    return field->type == ODD_FIELD_INT || field->type == ODD_FIELD_HUNDREDTHS ||
           field->type == ODD_FIELD_CHOICE;
}

int odd_field_scale(const OddField *field)
{
    return field->type == ODD_FIELD_POINT || field->type == ODD_FIELD_HUNDREDTHS ? 100 : 1;
}

bool odd_field_is_editable(const OddField *field)
{
    return field->offset >= sizeof(OddObject) &&
           (field->type == ODD_FIELD_NAME || odd_field_count_numbers(field) > 0);
}

OddFieldValue odd_field_get(const OddField *field, const OddObject *object)
{
    const void *slot = (const char *)object + field->offset;
    OddFieldValue value = {0};
    if (field->type == ODD_FIELD_NAME)
        value.name = *(const char *const *)slot;
    else
        memcpy(value.numbers, slot, odd_field_count_numbers(field) * sizeof(gint32));
    return value;
}

void odd_field_set(const OddField *field, OddObject *object, OddFieldValue value)
{
    void *slot = (char *)object + field->offset;
    if (field->type == ODD_FIELD_NAME)
        *(const char **)slot = value.name && *value.name ? g_intern_string(value.name) : NULL;
    else
        memcpy(slot, value.numbers, odd_field_count_numbers(field) * sizeof(gint32));
}

static bool check_field(const OddField *field, OddFieldValue value, GError **error)
{
    if (field->type == ODD_FIELD_CHOICE) {
        g_assert((guint)value.numbers[0] < g_strv_length((char **)field->choices));
        return true;
    }
    for (int i = 0; i < odd_field_count_numbers(field); i++) {
        double number = value.numbers[i] / (double)odd_field_scale(field);
        if (number < field->min || number > field->max)
            return odd_fail(error, ODD_ERROR_LIMIT, _("“%s” must be from %.10g to %.10g."),
                            field->key, field->min, field->max);
    }
    return true;
}

bool odd_object_check_fields(OddList list, const OddObject *object, GError **error)
{
    for (const OddField *field = odd_object_fields(list); field->key; field++)
        if (odd_field_is_editable(field) && odd_field_applies(field, object) &&
            !check_field(field, odd_field_get(field, object), error))
            return false;

    const OddStreet *street = list == ODD_LIST_STREETS ? (const OddStreet *)object : NULL;
    if (street && odd_point_equal(street->from, street->to))
        return odd_fail(error, ODD_ERROR_INVALID, _("A street needs two different ends."));
    return true;
}
