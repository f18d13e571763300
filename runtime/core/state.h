/* One description of a struct of plain data, which drives copying, hashing, saving, loading and
 * freeing it. Each member has a row, in the order of the struct. */
#pragma once

#include "shared/base/json-reader.h"

#include <stddef.h>

/* A bound for loaded times, far past any match and well short of an overflow. */
#define ODD_MOST_TICKS (1 << 29)

typedef enum {
    ODD_MEMBER_END,
    ODD_MEMBER_BOOL,
    ODD_MEMBER_SIGNED,
    ODD_MEMBER_UNSIGNED,
    ODD_MEMBER_REAL,
    ODD_MEMBER_NAME, /* an interned string, or NULL */
    ODD_MEMBER_RECORD,
    ODD_MEMBER_OUTSIDE, /* no part of the state: it is fixed by the map, or working memory */
} OddMemberType;

typedef enum {
    ODD_SHAPE_ONE,
    ODD_SHAPE_ROW,     /* `capacity` elements in place */
    ODD_SHAPE_FILLED,  /* up to so many; the guint at `count_offset` says how many, and is state */
    ODD_SHAPE_TAIL,    /* elements in place, as many as the map has fixed in that guint */
    ODD_SHAPE_BLOCK,   /* likewise behind a pointer, to g_free() */
    ODD_SHAPE_POINTER, /* one element, to g_free() */
    ODD_SHAPE_LIST,    /* a GArray of up to `capacity`; NULL is an empty one */
} OddMemberShape;

typedef struct OddStateType OddStateType;

typedef struct {
    const char *key;
    OddMemberType type;
    OddMemberShape shape;
    size_t offset;
    size_t size; /* of one element */
    size_t capacity, count_offset;
    const OddStateType *record;
    /* What loading accepts. With both 0, a whole number lies within 2^30 of zero, so that sums
     * cannot overflow, and a real one within 10^9. With a `max` of INFINITY any real will do. */
    double min, max;
} OddMember;

struct OddStateType {
    const OddMember *members; /* ended by {0} */
    bool is_flat;             /* it owns no memory, so that its bytes can be copied */
    /* Whether a loaded record can be played on, after its members have passed. May be NULL. */
    bool (*is_sound)(const void *record, const void *context);
};

/* clang-format off */
#define ODD_TYPE_OF(value) _Generic((value),                                                       \
    bool: ODD_MEMBER_BOOL,                                                                         \
    gint8: ODD_MEMBER_SIGNED, gint16: ODD_MEMBER_SIGNED,                                           \
    gint32: ODD_MEMBER_SIGNED, gint64: ODD_MEMBER_SIGNED,                                          \
    guint8: ODD_MEMBER_UNSIGNED, guint32: ODD_MEMBER_UNSIGNED, guint64: ODD_MEMBER_UNSIGNED,       \
    double: ODD_MEMBER_REAL,                                                                       \
    const char *: ODD_MEMBER_NAME,                                                                 \
    default: ODD_MEMBER_RECORD)
/* clang-format on */

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names */
#define ODD_IN(Struct, member) (((Struct *)NULL)->member)
#define ODD_ROW_OF(Struct, member, element, SHAPE, ...)                                            \
    {                                                                                              \
#member, ODD_TYPE_OF(element), ODD_SHAPE_##SHAPE, offsetof(Struct, member),                \
            sizeof(element), __VA_ARGS__                                                           \
    }

/* The rows. One for a struct also gives its `.record`, and one for numbers may give a range. */
#define ODD_ONE(Struct, member, ...)                                                               \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member), ONE, 1, __VA_ARGS__)
#define ODD_ROW(Struct, member, ...)                                                               \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0], ROW,                                     \
               G_N_ELEMENTS(ODD_IN(Struct, member)), __VA_ARGS__)
#define ODD_GRID(Struct, member, ...)                                                              \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0][0], ROW,                                  \
               sizeof(ODD_IN(Struct, member)) / sizeof(ODD_IN(Struct, member)[0][0]), __VA_ARGS__)
#define ODD_FILLED(Struct, member, count, ...)                                                     \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0], FILLED,                                  \
               G_N_ELEMENTS(ODD_IN(Struct, member)), offsetof(Struct, count), __VA_ARGS__)
#define ODD_TAIL(Struct, member, count, ...)                                                       \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0], TAIL, 0, offsetof(Struct, count),        \
               __VA_ARGS__)
#define ODD_BLOCK(Struct, member, count, ...)                                                      \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0], BLOCK, 0, offsetof(Struct, count),       \
               __VA_ARGS__)
#define ODD_POINTER(Struct, member, ...)                                                           \
    ODD_ROW_OF(Struct, member, ODD_IN(Struct, member)[0], POINTER, 1, __VA_ARGS__)
#define ODD_LIST(Struct, member, Element, most, ...)                                               \
    ODD_ROW_OF(Struct, member, *(Element *)NULL, LIST, most, __VA_ARGS__)
#define ODD_OUTSIDE(Struct, member)                                                                \
    {                                                                                              \
#member, ODD_MEMBER_OUTSIDE, ODD_SHAPE_ONE, offsetof(Struct, member),                      \
            sizeof(ODD_IN(Struct, member)), 1                                                      \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

/* For the `members` of an OddStateType. */
#define ODD_MEMBERS(...) ((const OddMember[]){__VA_ARGS__, {0}})

extern const OddStateType odd_vec_state, odd_random_state, odd_outcome_state;

/* The member's first element, and in `count` how many there are. */
void *odd_member_elements(const OddMember *member, const void *record, size_t *count);

/* Here and below, each record was made for the same map. What is outside the state stays. */
void odd_state_copy(const OddStateType *type, void *to, const void *from);

/* Folds it into a running hash. It holds on every machine. */
guint64 odd_state_hash(const OddStateType *type, const void *record, guint64 hash);

/* The bytes that its members own, besides the record itself. */
size_t odd_state_owned_size(const OddStateType *type, const void *record);

/* Frees them. */
void odd_state_clear(const OddStateType *type, void *record);

/* As one JSON object, in which every number is exact. */
void odd_state_write(const OddStateType *type, const void *record, GString *out);

/* Refuses what is out of range or not sound; each `is_sound` gets `context`. After a failure the
 * record can only be freed. */
void odd_state_read(const OddStateType *type, void *record, OddJsonReader *reader,
                    const void *context);
