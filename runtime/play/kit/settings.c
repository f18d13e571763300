#include "runtime/play/kit/settings.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/base/parse.h"
#include "shared/rules/agent.h"
#include "shared/rules/level.h"

#include <errno.h>
#include <glib/gstdio.h>

#define VERSION 1
#define LARGEST_FILE (1 << 20)
#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define GENERAL "oddtown"
#define KEYS "keys"

/* An int between two ends, an int that counts `words` from `min`, or else a bool. */
typedef struct {
    const char *group, *key;
    gsize offset;
    int min, max;
    const char *const *words;
} Field;

static const char *const qualities[] = {"auto", "low", "medium", "high", NULL};
static const char *const truths[] = {"false", "true", NULL};

#define AT(member) G_STRUCT_OFFSET(OddSettings, member)

static const Field fields[] = {
    {GENERAL, "level", AT(level), .words = odd_level_names},
    {"picture", "width", AT(size[0]), ODD_SMALLEST_WINDOW, ODD_LARGEST_WINDOW},
    {"picture", "height", AT(size[1]), ODD_SMALLEST_WINDOW, ODD_LARGEST_WINDOW},
    {"picture", "full-screen", AT(full_screen), .words = truths},
    {"picture", "quality", AT(quality), -1, .words = qualities},
    {"picture", "field-of-view", AT(field_of_view), ODD_NARROWEST_VIEW, ODD_WIDEST_VIEW},
    {"sound", "volume", AT(volume), 0, 100},
    {"look", "sensitivity", AT(sensitivity), ODD_LEAST_SENSITIVITY, ODD_MOST_SENSITIVITY},
    {"look", "invert-x", AT(invert_x), .words = truths},
    {"look", "invert-y", AT(invert_y), .words = truths},
};

OddSettings *odd_settings_new(void)
{
    OddSettings *settings = g_new(OddSettings, 1);
    *settings = (OddSettings){
        .size = {1280, 720},
        .quality = -1,
        .volume = 80,
        .field_of_view = 65,
        .sensitivity = 100,
        .level = ODD_LEVEL_NORMAL,
        .ai = "fuzzy",
        .persona = ODD_DEFAULT_PERSONA,
        .hints = g_ptr_array_new_with_free_func(g_free),
    };
    odd_settings_reset_bindings(settings);
    return settings;
}

void odd_settings_free(OddSettings *settings)
{
    g_ptr_array_unref(settings->hints);
    g_free(settings);
}

char *odd_settings_path(void)
{
    return g_build_filename(g_get_user_config_dir(), "oddtown", "play.ini", NULL);
}

static bool read_field(OddSettings *settings, GKeyFile *file, const Field *field, GError **error)
{
    g_autofree char *value = g_key_file_get_value(file, field->group, field->key, NULL);
    if (!value)
        return true;
    g_autofree char *text = g_ascii_strdown(g_strstrip(value), -1);
    void *member = G_STRUCT_MEMBER_P(settings, field->offset);
    if (!field->words)
        return odd_parse_int(field->key, text, field->min, field->max, member, error);
    int index;
    if (!odd_parse_choice(field->key, text, field->words, &index, error))
        return false;
    if (field->words == truths)
        *(bool *)member = index;
    else
        *(int *)member = field->min + index;
    return true;
}

static void write_field(const OddSettings *settings, GKeyFile *file, const Field *field)
{
    int value = field->words == truths ? G_STRUCT_MEMBER(bool, settings, field->offset)
                                       : G_STRUCT_MEMBER(int, settings, field->offset);
    if (field->words)
        g_key_file_set_value(file, field->group, field->key, field->words[value - field->min]);
    else
        g_key_file_set_integer(file, field->group, field->key, value);
}

static bool read_bindings(OddSettings *settings, GKeyFile *file, OddPlayAction action,
                          GError **error)
{
    const char *key = odd_action_info(action)->name;
    gsize count;
    g_auto(GStrv) names = g_key_file_get_string_list(file, KEYS, key, &count, NULL);
    for (gsize slot = 0; names && slot < ODD_BINDINGS_PER_ACTION; slot++) {
        OddBinding binding = {ODD_BINDING_NONE};
        if (slot < count && !odd_binding_parse(g_strstrip(names[slot]), &binding))
            return odd_fail(error, ODD_ERROR_INVALID, _("%s: there is no key called “%s”"), key,
                            names[slot]);
        odd_settings_bind(settings, action, (int)slot, binding);
    }
    return true;
}

static void write_bindings(const OddSettings *settings, GKeyFile *file, OddPlayAction action)
{
    const char *names[ODD_BINDINGS_PER_ACTION];
    gsize count = 0;
    for (gsize slot = 0; slot < ODD_BINDINGS_PER_ACTION; slot++) {
        names[slot] = odd_binding_name(settings->bindings[action][slot]);
        if (*names[slot])
            count = slot + 1;
    }
    g_key_file_set_string_list(file, KEYS, odd_action_info(action)->name, names, count);
}

static void read_name(GKeyFile *file, const char *key, const char **name)
{
    g_autofree char *text = g_key_file_get_string(file, GENERAL, key, NULL);
    if (text)
        *name = g_intern_string(g_strstrip(text));
}

/* Goes on after a fault, and reports the first. */
static bool read_values(OddSettings *settings, GKeyFile *file, GError **error)
{
    if (g_key_file_get_integer(file, GENERAL, "version", NULL) > VERSION)
        return odd_fail(error, ODD_ERROR_VERSION, _("it was written by a newer Oddtown"));
    bool whole = true;
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        whole &= read_field(settings, file, &fields[i], whole ? error : NULL);
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++)
        whole &= read_bindings(settings, file, action, whole ? error : NULL);
    read_name(file, "ai", &settings->ai);
    read_name(file, "persona", &settings->persona);
    g_auto(GStrv) hints = g_key_file_get_string_list(file, GENERAL, "hints-seen", NULL, NULL);
    for (char **hint = hints; hint && *hint; hint++)
        odd_settings_note_seen(settings, *hint);
    return whole;
}

static bool is_known(const char *group, const char *key)
{
    static const char *const others[] = {"version", "ai", "persona", "hints-seen", NULL};
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        if (g_str_equal(group, fields[i].group) && g_str_equal(key, fields[i].key))
            return true;
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++)
        if (g_str_equal(group, KEYS) && g_str_equal(key, odd_action_info(action)->name))
            return true;
    return g_str_equal(group, GENERAL) && g_strv_contains(others, key);
}

static void list_unknown(GKeyFile *file, const char *path, GString *out)
{
    g_auto(GStrv) groups = g_key_file_get_groups(file, NULL);
    for (char **group = groups; *group; group++) {
        g_auto(GStrv) keys = g_key_file_get_keys(file, *group, NULL, NULL);
        for (char **key = keys; *key; key++) {
            if (is_known(*group, *key))
                continue;
            g_string_append(out, out->len ? "\n" : "");
            g_string_append_printf(out, _("%s: [%s] has no setting “%s”"), path, *group, *key);
        }
    }
}

/* GKeyFile tells letter cases apart, so it gets each group and key in small letters. */
static char *lower_names(const char *text, gsize size)
{
    char *lower = g_memdup2(text, size);
    bool in_name = true;
    for (char *c = lower; c < lower + size; c++) {
        in_name = *c == '\n' || (in_name && *c != '=' && *c != '#');
        *c = in_name ? g_ascii_tolower(*c) : *c;
    }
    return lower;
}

static bool load(OddSettings *settings, GKeyFile *file, const char *path, GError **error)
{
    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;
    g_autoptr(GBytes) bytes = odd_file_read(path, LARGEST_FILE, error);
    if (!bytes)
        return false;
    gsize size;
    const char *text = g_bytes_get_data(bytes, &size);
    gsize mark = strlen(BYTE_ORDER_MARK);
    if (size < mark || memcmp(text, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;
    g_autofree char *lower = lower_names(text + mark, size - mark);
    if (size == mark ||
        (g_key_file_load_from_data(file, lower, size - mark, G_KEY_FILE_KEEP_COMMENTS, error) &&
         read_values(settings, file, error)))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

bool odd_settings_load(OddSettings *settings, const char *path, GString *unknown, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    bool whole = load(settings, file, path, error);
    if (unknown)
        list_unknown(file, path, unknown);
    return whole;
}

static bool move_aside(const char *path, GError **error)
{
    for (int number = 1;; number++) {
        g_autofree char *aside = g_strdup_printf("%s.%d.bak", path, number);
        if (!g_file_test(aside, G_FILE_TEST_EXISTS))
            return g_rename(path, aside) == 0 ||
                   odd_fail(error, ODD_ERROR_INVALID, "%s: %s", aside, g_strerror(errno));
    }
}

bool odd_settings_save(const OddSettings *settings, const char *path, GError **error)
{
    g_autoptr(GKeyFile) file = g_key_file_new();
    g_autoptr(OddSettings) old = odd_settings_new();
    if (!load(old, file, path, NULL) && !move_aside(path, error))
        return false;

    g_key_file_set_integer(file, GENERAL, "version", VERSION);
    for (guint i = 0; i < G_N_ELEMENTS(fields); i++)
        write_field(settings, file, &fields[i]);
    g_key_file_set_string(file, GENERAL, "ai", settings->ai);
    g_key_file_set_string(file, GENERAL, "persona", settings->persona);
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++)
        write_bindings(settings, file, action);
    if (settings->hints->len > 0)
        g_key_file_set_string_list(file, GENERAL, "hints-seen",
                                   (const char *const *)settings->hints->pdata,
                                   settings->hints->len);
    else
        g_key_file_remove_key(file, GENERAL, "hints-seen", NULL);

    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    gsize size;
    g_autofree char *text = g_key_file_to_data(file, &size, NULL);
    return odd_file_write(path, text, size, error);
}

OddQuality odd_settings_quality(const OddSettings *settings)
{
    return settings->quality < 0 ? odd_scene_suggest_quality() : (OddQuality)settings->quality;
}

OddPlayAction odd_settings_bind(OddSettings *settings, OddPlayAction action, int slot,
                                OddBinding binding)
{
    OddPlayAction loser = ODD_N_ACTIONS;
    for (OddPlayAction other = 0; other < ODD_N_ACTIONS && binding.kind != ODD_BINDING_NONE;
         other++) {
        bool rivals = odd_action_games(other) & odd_action_games(action);
        for (int i = 0; rivals && i < ODD_BINDINGS_PER_ACTION; i++) {
            if (!odd_binding_equal(settings->bindings[other][i], binding))
                continue;
            settings->bindings[other][i] = (OddBinding){ODD_BINDING_NONE};
            if (other != action)
                loser = other;
        }
    }
    settings->bindings[action][slot] = binding;
    return loser;
}

void odd_settings_reset_bindings(OddSettings *settings)
{
    for (OddPlayAction action = 0; action < ODD_N_ACTIONS; action++)
        memcpy(settings->bindings[action], odd_action_info(action)->defaults,
               sizeof settings->bindings[action]);
}

bool odd_settings_has_seen(const OddSettings *settings, const char *hint)
{
    return g_ptr_array_find_with_equal_func(settings->hints, hint, g_str_equal, NULL);
}

void odd_settings_note_seen(OddSettings *settings, const char *hint)
{
    if (!odd_settings_has_seen(settings, hint))
        g_ptr_array_add(settings->hints, g_strdup(hint));
}
