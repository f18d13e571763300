#include "shared/base/error.h"

GQuark odd_error_quark(void)
{
    return g_quark_from_static_string("odd-error");
}
