/* What every part of the public library needs in order to speak in its header's terms. */
#pragma once

#include "library/include/oddtown.h"
#include "shared/base/error.h"
#include "shared/base/geometry.h"
#include "shared/town/style.h"

static inline OddtownPoint odd_public_point(OddVec place)
{
    return (OddtownPoint){place.x, place.y};
}

/* NULL past the end. */
const void *odd_public_element(const GArray *array, size_t index);

/* Hands `cause`, which it takes, to the library's caller. With NULL it does nothing. */
void odd_public_error(OddtownError **error, GError *cause);
void odd_public_fail(OddtownError **error, OddtownErrorCode code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* An options struct starts with its size, which is that of the release that the caller was compiled
 * against. `own` is this release's. Members that this release does not know are set to zero. */
void odd_public_options_init(void *options, size_t size, const void *own, size_t own_size);

/* Lays the caller's options, which may be NULL, over `own`. `least_size` is the struct's size in
 * the first release. An unknown member that is set is an error, since it would be ignored. */
bool odd_public_options_take(void *own, size_t own_size, size_t least_size, const void *options,
                             GError **error);

/* Each leaves the value alone if its texts are NULL. The file takes the place of the name, and the
 * style is a reference. */
bool odd_public_choice(const char *option, const char *text, const char *const *choices, int *index,
                       GError **error);
bool odd_public_style(const char *name, const char *file, OddStyle **style, GError **error);

/* The texts, each with a newline after it. To g_free(). */
char *odd_public_lines(const GPtrArray *texts);

/* The size of a struct up to and with that member. */
#define ODD_SIZE_THROUGH(Struct, member) (offsetof(Struct, member) + sizeof((Struct){0}.member))
