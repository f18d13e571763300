#include "runtime/core/state.h"

#include "runtime/core/state-member.h"
#include "shared/base/geometry.h"
#include "shared/base/outcome.h"
#include "shared/base/random.h"

const OddStateType odd_vec_state = {ODD_MEMBERS(ODD_ONE(OddVec, x), ODD_ONE(OddVec, y)),
                                    .is_flat = true};
const OddStateType odd_random_state = {ODD_MEMBERS(ODD_ONE(OddRandom, state)), .is_flat = true};
const OddStateType odd_outcome_state = {
    ODD_MEMBERS(ODD_ONE(OddOutcome, end, .max = ODD_END_TIME),
                ODD_ONE(OddOutcome, winner, .min = ODD_NO_SIDE, .max = ODD_GREEN)),
    .is_flat = true};

void *odd_member_elements(const OddMember *member, const void *record, size_t *count)
{
    void *slot = odd_member_slot(member, record);
    if (member->shape == ODD_SHAPE_LIST) {
        const GArray *list = *(GArray **)slot;
        *count = list ? list->len : 0;
        return list ? list->data : NULL;
    }
    bool is_counted = member->shape == ODD_SHAPE_FILLED || member->shape == ODD_SHAPE_TAIL ||
                      member->shape == ODD_SHAPE_BLOCK;
    *count = is_counted ? G_STRUCT_MEMBER(guint, record, member->count_offset) : member->capacity;
    return odd_member_is_in_place(member) ? slot : *(void **)slot;
}

void odd_member_resize(const OddMember *member, void *record, size_t count)
{
    GArray **list = odd_member_slot(member, record);
    if (member->shape == ODD_SHAPE_FILLED)
        G_STRUCT_MEMBER(guint, record, member->count_offset) = count;
    if (member->shape != ODD_SHAPE_LIST || count == (*list ? (*list)->len : 0))
        return;
    if (!*list)
        *list = g_array_new(FALSE, FALSE, member->size);
    g_array_set_size(*list, count);
}

static bool has_flat_elements(const OddMember *member)
{
    return !member->record || member->record->is_flat;
}

/* Copying */

static void copy_member(const OddMember *member, void *to, const void *from)
{
    size_t count;
    const char *source = odd_member_elements(member, from, &count);
    odd_member_resize(member, to, count);
    char *target = odd_member_elements(member, to, &count);
    if (!has_flat_elements(member))
        for (size_t i = 0; i < count; i++)
            odd_state_copy(member->record, target + i * member->size, source + i * member->size);
    else if (count > 0)
        memcpy(target, source, count * member->size);
}

static bool is_plain(const OddMember *member)
{
    return member->type != ODD_MEMBER_OUTSIDE && member->shape <= ODD_SHAPE_ROW &&
           has_flat_elements(member);
}

void odd_state_copy(const OddStateType *type, void *to, const void *from)
{
    for (const OddMember *member = type->members; member->type; member++) {
        if (!is_plain(member)) {
            if (member->type != ODD_MEMBER_OUTSIDE)
                copy_member(member, to, from);
            continue;
        }
        /* Neighbours go together. */
        const OddMember *first = member;
        while (member[1].type && is_plain(&member[1]))
            member++;
        memcpy(odd_member_slot(first, to), odd_member_slot(first, from),
               member->offset + member->capacity * member->size - first->offset);
    }
}

/* Hashing */

static guint64 hash_element(const OddMember *member, const void *element, guint64 hash)
{
    if (member->type == ODD_MEMBER_RECORD)
        return odd_state_hash(member->record, element, hash);
    if (member->type != ODD_MEMBER_NAME)
        return odd_hash_mix(hash, odd_member_bits(member, element));
    for (const char *c = *(const char *const *)element; c && *c; c++)
        hash = odd_hash_mix(hash, (guchar)*c);
    return odd_hash_mix(hash, 0);
}

guint64 odd_state_hash(const OddStateType *type, const void *record, guint64 hash)
{
    for (const OddMember *member = type->members; member->type; member++) {
        if (member->type == ODD_MEMBER_OUTSIDE)
            continue;
        size_t count;
        const char *elements = odd_member_elements(member, record, &count);
        if (member->shape > ODD_SHAPE_ROW)
            hash = odd_hash_mix(hash, count);
        for (size_t i = 0; i < count; i++)
            hash = hash_element(member, elements + i * member->size, hash);
    }
    return hash;
}

/* Memory */

size_t odd_state_owned_size(const OddStateType *type, const void *record)
{
    size_t size = 0;
    for (const OddMember *member = type->members; member->type; member++) {
        size_t count;
        const char *elements = odd_member_elements(member, record, &count);
        if (member->shape >= ODD_SHAPE_TAIL)
            size += count * member->size;
        for (size_t i = 0; !has_flat_elements(member) && i < count; i++)
            size += odd_state_owned_size(member->record, elements + i * member->size);
    }
    return size;
}

void odd_state_clear(const OddStateType *type, void *record)
{
    for (const OddMember *member = type->members; member->type; member++) {
        size_t count;
        char *elements = odd_member_elements(member, record, &count);
        for (size_t i = 0; !has_flat_elements(member) && i < count; i++)
            odd_state_clear(member->record, elements + i * member->size);
        void *slot = odd_member_slot(member, record);
        if (member->shape == ODD_SHAPE_LIST)
            g_clear_pointer((GArray **)slot, g_array_unref);
        else if (!odd_member_is_in_place(member))
            g_clear_pointer((void **)slot, g_free);
    }
}
