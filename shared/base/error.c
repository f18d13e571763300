#include "shared/base/error.h"

#include <errno.h>

GQuark odd_error_quark(void)
{
    return g_quark_from_static_string("odd-error");
}

bool odd_fail_with_errno(const char *path, GError **error)
{
    int code = errno;
    g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(code), "%s: %s", path,
                g_strerror(code));
    return false;
}
