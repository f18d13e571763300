#include "shared/base/memory.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"
#include "shared/base/temporary.h"

#include <errno.h>
#include <libxml/xmlmemory.h>
#include <stdio.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

enum {
    SMALL = 4 << 20,
    SPARE = 64 << 20,
    SIGNAL_STACK = 64 << 10,
    THREAD_SHARE = 128 << 20, /* for its stack and its work */
};

/* Made while there is still memory for it. */
static char *last_words;

static rlim_t cap(void)
{
    struct rlimit space, data;
    return getrlimit(RLIMIT_AS, &space) == 0 && getrlimit(RLIMIT_DATA, &data) == 0
               ? MIN(space.rlim_cur, data.rlim_cur)
               : RLIM_INFINITY;
}

static char *complaint(const char *name)
{
    if (cap() == RLIM_INFINITY)
        return g_strdup_printf(_("%s: this needs more memory than the computer has"), name);
    return g_strdup_printf(_("%s: this needs more memory than the program’s limit of %u MB"), name,
                           (guint)(cap() >> 20));
}

static void give_up(void)
{
    odd_temporary_remove_all();
    (void)fputs(last_words, stderr);
    (void)fputc('\n', stderr);
    _exit(EXIT_FAILURE);
}

static void on_glib_error(const char *domain, GLogLevelFlags level, const char *message, void *data)
{
    if (errno == ENOMEM)
        give_up();
    g_log_default_handler(domain, level, message, data);
}

/* Other libraries use the null that they were given, or abort. With no memory left for its message,
 * GLib overflows the stack. Any other crash stays one. */
static void on_crash(int number)
{
    if (errno == ENOMEM)
        give_up();
    (void)raise(number);
}

static void *allocate(size_t size)
{
    return g_malloc(MAX(size, 1));
}

void odd_memory_guard_thread(void)
{
    static GPrivate stack = G_PRIVATE_INIT(g_free);
    if (!last_words || g_private_get(&stack))
        return;
    g_private_set(&stack, g_malloc(SIGNAL_STACK));
    sigaltstack(&(stack_t){.ss_sp = g_private_get(&stack), .ss_size = SIGNAL_STACK}, NULL);
}

void odd_memory_init(void)
{
    if (cap() == RLIM_INFINITY)
        return;
#ifdef M_ARENA_MAX
    /* glibc reserves a heap for each thread, which a cap has no room for. */
    mallopt(M_ARENA_MAX, 1);
#endif
    last_words = complaint(g_get_prgname());
    g_log_set_handler("GLib", G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, on_glib_error, NULL);
    const struct sigaction once = {.sa_handler = on_crash, .sa_flags = SA_RESETHAND | SA_ONSTACK};
    sigaction(SIGSEGV, &once, NULL);
    sigaction(SIGABRT, &once, NULL);
    odd_memory_guard_thread();
    /* libxml2 would go on without the node, and a map would be saved without it. */
    xmlMemSetup(g_free, allocate, g_realloc, g_strdup);
}

guint odd_memory_fit_threads(guint wanted)
{
    return (guint)MAX(MIN(cap() / THREAD_SHARE, wanted), 1);
}

bool odd_memory_require(guint64 bytes, const char *name, GError **error)
{
    if (bytes < SMALL)
        return true;
    /* The block is never touched, so this takes no time. */
    g_autofree void *block = bytes < G_MAXSSIZE ? g_try_malloc(bytes + SPARE) : NULL;
    g_autofree char *message = block ? NULL : complaint(name);
    return block || odd_fail(error, ODD_ERROR_LIMIT, "%s", message);
}
