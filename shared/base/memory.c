#include "shared/base/memory.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"

#include <sys/resource.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    SMALL = 4 << 20,
    SPARE = 64 << 20,
    THREAD_HEAP = 64 << 20,
    THREAD_SHARE = 128 << 20, /* for its stack and its work */
};

static rlim_t address_space(void)
{
    struct rlimit limit;
    return getrlimit(RLIMIT_AS, &limit) == 0 ? limit.rlim_cur : RLIM_INFINITY;
}

void odd_memory_init(void)
{
#ifdef M_ARENA_MAX
    /* glibc reserves a heap for each thread, which a limit has no room for. It also opens that heap
     * a page at a time, with a system call that stalls the other threads. */
    if (address_space() != RLIM_INFINITY)
        mallopt(M_ARENA_MAX, 1);
    else
        mallopt(M_TOP_PAD, THREAD_HEAP);
#endif
}

guint odd_memory_fit_threads(guint wanted)
{
    rlim_t most = address_space() / THREAD_SHARE;
    return (guint)MAX(MIN(most, wanted), 1);
}

bool odd_memory_has_room(guint64 bytes)
{
    if (bytes < SMALL)
        return true;
    /* The block is never touched, so this takes no time. */
    g_autofree void *block = bytes < G_MAXSSIZE ? g_try_malloc(bytes + SPARE) : NULL;
    return block;
}

bool odd_memory_require(guint64 bytes, const char *name, GError **error)
{
    return odd_memory_has_room(bytes) ||
           odd_fail(error, ODD_ERROR_LIMIT, "%s: %s", name, odd_memory_complaint());
}

bool odd_memory_claim(guint64 *unchecked, guint64 bytes)
{
    guint64 sum = *unchecked + bytes;
    *unchecked = sum < SMALL ? sum : 0;
    return odd_memory_has_room(sum);
}

const char *odd_memory_complaint(void)
{
    return _("the file needs more memory than this program is allowed");
}
