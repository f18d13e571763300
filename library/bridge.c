#include "library/bridge.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"

/* The locale is the host program's to set. */
__attribute__((constructor)) static void find_translations(void)
{
    odd_i18n_bind();
}

const char *oddtown_version(void)
{
    return ODD_VERSION;
}

uint64_t oddtown_seed(const char *text)
{
    return odd_parse_seed(text);
}

const void *odd_public_element(const GArray *array, size_t index)
{
    if (!array || index >= array->len)
        return NULL;
    return array->data + index * g_array_get_element_size((GArray *)array);
}

char *odd_public_lines(const GPtrArray *texts)
{
    GString *lines = g_string_new(NULL);
    for (guint i = 0; i < texts->len; i++)
        g_string_append_printf(lines, "%s\n", (const char *)texts->pdata[i]);
    return g_string_free(lines, false);
}

/* Errors */

void odd_public_fail(OddtownError **error, OddtownErrorCode code, const char *format, ...)
{
    if (!error)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    *error = g_new(OddtownError, 1);
    /* It may quote a path, which is any bytes. */
    **error = (OddtownError){code, g_utf8_make_valid(message, -1)};
}

void odd_public_error(OddtownError **error, GError *cause)
{
    static const OddtownErrorCode codes[] = {
        [ODD_ERROR_SYNTAX] = ODDTOWN_ERROR_INVALID,  [ODD_ERROR_INVALID] = ODDTOWN_ERROR_INVALID,
        [ODD_ERROR_LIMIT] = ODDTOWN_ERROR_LIMIT,     [ODD_ERROR_VERSION] = ODDTOWN_ERROR_VERSION,
        [ODD_ERROR_UNSOUND] = ODDTOWN_ERROR_INVALID, [ODD_ERROR_USAGE] = ODDTOWN_ERROR_ARGUMENT,
    };
    if (!cause)
        return;
    odd_public_fail(error, cause->domain == ODD_ERROR ? codes[cause->code] : ODDTOWN_ERROR_FILE,
                    "%s", cause->message);
    g_error_free(cause);
}

void oddtown_error_free(OddtownError *error)
{
    if (error)
        g_free((char *)error->message);
    g_free(error);
}

/* Options */

void odd_public_options_init(void *options, size_t size, const void *own, size_t own_size)
{
    g_assert(size >= sizeof size);
    memset(options, 0, size);
    memcpy(options, own, MIN(size, own_size));
    *(size_t *)options = size;
}

bool odd_public_options_take(void *own, size_t own_size, size_t least_size, const void *options,
                             GError **error)
{
    if (!options)
        return true;
    size_t size = *(const size_t *)options;
    if (size < least_size)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("The options were not set up by their init function"));
    for (size_t i = own_size; i < size; i++)
        if (((const char *)options)[i])
            return odd_fail(error, ODD_ERROR_VERSION,
                            _("An option is set that liboddtown %s does not have"), ODD_VERSION);
    memcpy(own, options, MIN(size, own_size));
    return true;
}

bool odd_public_choice(const char *option, const char *text, const char *const *choices, int *index,
                       GError **error)
{
    return !text || odd_parse_choice(option, text, choices, index, error);
}

bool odd_public_style(const char *name, const char *file, OddStyle **style, GError **error)
{
    int index;
    if (!odd_public_choice("style", name, odd_style_names, &index, error))
        return false;
    if (!file && !name)
        return true;
    *style = file ? odd_style_load(file, NULL, error) : odd_style_ref(odd_style_builtin(name));
    return *style;
}
