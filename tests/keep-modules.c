/* Preloaded into every test and the programs that it starts. It keeps Mesa's driver loaded, or
 * LeakSanitizer would take the driver's globals for leaks. */
#include <dlfcn.h>
#include <stddef.h>

__attribute__((visibility("default"))) int dlclose(void *handle)
{
    return 0;
}

/* GLib makes a table of 2,048 quarks while it is loaded, and abandons it on purpose when it grows.
 * It is the first block of that size, and a pointer to it keeps it from counting as a leak. */
/* NOLINTBEGIN(misc-use-internal-linkage): the sanitizer calls it */
__attribute__((visibility("default"))) void __sanitizer_malloc_hook(const volatile void *block,
                                                                    size_t size);
/* NOLINTEND(misc-use-internal-linkage) */

void __sanitizer_malloc_hook(const volatile void *block, size_t size)
{
    static const volatile void *volatile first_quarks;
    if (!first_quarks && size == 2048 * sizeof(char *))
        first_quarks = block;
}
