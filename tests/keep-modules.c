/* Preloaded into every test and the programs that it starts. It keeps Mesa's driver loaded, or
 * LeakSanitizer would take the driver's globals for leaks. */
#include <dlfcn.h>

__attribute__((visibility("default"))) int dlclose(void *handle)
{
    return 0;
}
