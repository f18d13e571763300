/* The errors that a user's files and options can cause. Their messages are translated. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define ODD_ERROR (odd_error_quark())

typedef enum {
    ODD_ERROR_SYNTAX,  /* not UTF-8, JSON, XML or a zip at all */
    ODD_ERROR_INVALID, /* well formed, but a value is wrong or missing */
    ODD_ERROR_LIMIT,   /* past one of limits.h */
    ODD_ERROR_VERSION, /* made by a newer release */
    ODD_ERROR_UNSOUND, /* a map that breaks a soundness rule */
    ODD_ERROR_USAGE,   /* a bad option or argument */
} OddErrorCode;

GQuark odd_error_quark(void);

/* Sets an ODD_ERROR and is false, so that a caller can `return odd_fail(…)`. */
#define odd_fail(error, code, ...) (g_set_error((error), ODD_ERROR, (code), __VA_ARGS__), false)

/* Sets the G_FILE_ERROR that errno stands for, with the path before it, and is false. */
bool odd_fail_with_errno(const char *path, GError **error);
