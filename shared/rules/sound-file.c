#include "shared/rules/sound-file.h"

#include "shared/base/error.h"
#include "shared/base/file.h"
#include "shared/base/i18n.h"

typedef struct {
    const char *ending, *title;
    const char *signature; /* a question mark stands for any byte */
} Format;

static const Format formats[] = {{".wav", "WAV", "RIFF????WAVE"}, {".ogg", "Ogg", "OggS"}, {0}};

static bool begins_with(GBytes *bytes, const char *signature)
{
    gsize size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    for (gsize i = 0; signature[i]; i++)
        if (i == size || (signature[i] != '?' && signature[i] != data[i]))
            return false;
    return true;
}

const OddRuleFile *odd_sound_file_take(const OddRuleSet *set, const char *name, GError **error)
{
    const Format *format = formats;
    while (format->ending && !odd_path_has_ending(name, format->ending))
        format++;
    if (!format->ending) {
        g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("“%s” does not end in .wav or .ogg"),
                    name);
        return NULL;
    }
    const OddRuleFile *file = odd_rule_set_asset(set, name, error);
    if (!file || begins_with(file->text, format->signature))
        return file;
    g_set_error(error, ODD_ERROR, ODD_ERROR_SYNTAX, _("%s: this is not in the %s format"),
                file->source, format->title);
    return NULL;
}
