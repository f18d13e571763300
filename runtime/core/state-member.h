/* Getting at one member of a described struct, for state.c and state-json.c. */
#pragma once

#include "runtime/core/state.h"

static inline void *odd_member_slot(const OddMember *member, const void *record)
{
    return (char *)record + member->offset;
}

static inline bool odd_member_is_in_place(const OddMember *member)
{
    return member->shape <= ODD_SHAPE_TAIL;
}

/* Of a number or a bool. One that is signed is extended. */
static inline guint64 odd_member_bits(const OddMember *member, const void *element)
{
    bool is_signed = member->type == ODD_MEMBER_SIGNED;
    if (member->size == sizeof(gint32))
        return is_signed ? (guint64) * (const gint32 *)element : *(const guint32 *)element;
    if (member->size == sizeof(gint16))
        return (guint64) * (const gint16 *)element;
    if (member->size == sizeof(gint8))
        return is_signed ? (guint64) * (const gint8 *)element : *(const guint8 *)element;
    guint64 bits;
    memcpy(&bits, element, sizeof bits);
    return bits;
}

/* It does nothing to a member whose length is fixed. */
void odd_member_resize(const OddMember *member, void *record, size_t count);
