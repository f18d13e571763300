#include "editor/document/town/field-value.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/town/shape.h"

#include <string.h>

int odd_field_count_numbers(const OddField *field)
{
    switch (field->type) {
    case ODD_FIELD_POINT:
        return 2;
    case ODD_FIELD_INT:
    case ODD_FIELD_HUNDREDTHS:
    case ODD_FIELD_CHOICE:
    case ODD_FIELD_OPTION:
    case ODD_FIELD_OWN_COLOUR:
    case ODD_FIELD_UNLESS:
        return 1;
    default:
        return 0;
    }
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
    else if (field->type == ODD_FIELD_UNLESS)
        value.numbers[0] = !*(const bool *)slot;
    else
        memcpy(value.numbers, slot, odd_field_count_numbers(field) * sizeof(gint32));
    return value;
}

void odd_field_set(const OddField *field, OddObject *object, OddFieldValue value)
{
    void *slot = (char *)object + field->offset;
    if (field->type == ODD_FIELD_NAME)
        *(const char **)slot = value.name && *value.name ? g_intern_string(value.name) : NULL;
    else if (field->type == ODD_FIELD_UNLESS)
        *(bool *)slot = !value.numbers[0];
    else
        memcpy(slot, value.numbers, odd_field_count_numbers(field) * sizeof(gint32));
}

static bool check_field(const OddField *field, OddFieldValue value, GError **error)
{
    g_assert(!field->choices || (guint)value.numbers[0] < g_strv_length((char **)field->choices) +
                                                              (field->type == ODD_FIELD_OPTION));
    if (field->min == field->max)
        return true;
    for (int i = 0; i < odd_field_count_numbers(field); i++) {
        double number = value.numbers[i] / (double)odd_field_scale(field);
        if (number < field->min || number > field->max)
            return odd_fail(error, ODD_ERROR_LIMIT, _("“%s” must be from %.10g to %.10g."),
                            field->key, field->min, field->max);
    }
    return true;
}

static bool check_street(const OddStreet *street, GError **error)
{
    for (guint i = 1; i < odd_street_count_points(street); i++) {
        OddVec at = odd_street_point(street, i);
        if (MAX(fabs(at.x), fabs(at.y)) > ODD_MAX_COORDINATE)
            return odd_fail(error, ODD_ERROR_LIMIT, _("“%s” must be from %.10g to %.10g."), "via",
                            -ODD_MAX_COORDINATE, ODD_MAX_COORDINATE);
        if (odd_vec_distance(odd_street_point(street, i - 1), at) == 0)
            return odd_fail(error, ODD_ERROR_INVALID,
                            street->via ? _("A street cannot have the same point twice in a row.")
                                        : _("A street needs two different ends."));
    }
    return true;
}

bool odd_object_check_fields(OddList list, const OddObject *object, GError **error)
{
    for (const OddField *field = odd_object_fields(list); field->key; field++)
        if (odd_field_is_editable(field) && odd_field_applies(field, object) &&
            !check_field(field, odd_field_get(field, object), error))
            return false;
    return list != ODD_LIST_STREETS || check_street((const OddStreet *)object, error);
}
