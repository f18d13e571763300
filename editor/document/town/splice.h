/* The difference between two versions of a list: the elements that only one of them has. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ODD_BEFORE,
    ODD_AFTER,
    ODD_N_VERSIONS,
} OddVersion;

static inline OddVersion odd_version_other(OddVersion version)
{
    return version == ODD_BEFORE ? ODD_AFTER : ODD_BEFORE;
}

/* What a splice must know of a list's elements. Each function is given pointers to elements. */
typedef struct {
    size_t size;
    int kind;                            /* passed to `equal` */
    guint64 (*key)(const void *element); /* the same in both versions, and seldom shared */
    bool (*equal)(int kind, const void *a, const void *b);
    void (*retain)(const void *element); /* after it was copied by assignment */
    GDestroyNotify release;
} OddElementType;

/* A borrowed run of elements. */
typedef struct {
    const void *data;
    guint length;
} OddElements;

typedef struct OddSplice OddSplice;

/* NULL if the two are equal. Takes linear time; a reordering is exact too, but stored at length. */
OddSplice *odd_splice_new(const OddElementType *type, OddElements before, OddElements after);
void odd_splice_free(OddSplice *splice);

/* How many elements it stores; 0 for NULL. */
guint odd_splice_count(const OddSplice *splice);

/* Makes the version `to` from the other one. The new array owns its elements. */
GArray *odd_splice_apply(const OddSplice *splice, OddElements from, OddVersion to);
