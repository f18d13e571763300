#include "runtime/play/archive.h"

#include "runtime/match/match-file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define STAMP "%Y-%m-%d-%H%M%S"
/* Of a name without its ending. The groups are the stem, the title in it, and the stem's tag. */
#define OWN_NAME "^(\\d{4}-\\d\\d-\\d\\d-\\d{6}(?:\\.\\d+)? (.*)) \\[(\\w+)\\]$"

enum {
    LONGEST_TITLE = 50, /* in a file's name, in characters */
    TAG_DIGITS = 4,
};

static const struct {
    const char *path, *ending;
} folders[] = {
    [ODD_FOLDER_REPLAYS] = {"replays", ODD_REPLAY_ENDING},
    [ODD_FOLDER_RECENT] = {"replays/recent", ODD_REPLAY_ENDING},
    [ODD_FOLDER_SAVES] = {"saves", ODD_SAVE_ENDING},
};

static char *path_of(OddArchiveFolder folder)
{
    return g_build_filename(g_get_user_data_dir(), "oddtown", folders[folder].path, NULL);
}

/* A name ends in a checksum of the rest, which shows whether the user has renamed the file. */
static char *tag_of(const char *stem)
{
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, stem, -1);
    return g_strndup(sum, TAG_DIGITS);
}

char *odd_archive_new_path(OddArchiveFolder folder, const char *title)
{
    g_autofree char *place = path_of(folder);
    g_mkdir_with_parents(place, 0700);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stamp = g_date_time_format(now, STAMP);
    g_autofree char *name =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    for (char *c = name; *c; c++)
        *c = g_ascii_iscntrl(*c) || strchr("/\\:*?\"<>|", *c) ? '-' : *c;

    for (int number = 1;; number++) {
        g_autofree char *stem = number == 1 ? g_strdup_printf("%s %s", stamp, name)
                                            : g_strdup_printf("%s.%d %s", stamp, number, name);
        g_autofree char *tag = tag_of(stem);
        g_autofree char *path =
            g_strdup_printf("%s/%s [%s]%s", place, stem, tag, folders[folder].ending);
        if (!g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
}

static void clear_stored(void *data)
{
    OddStoredMatch *stored = data;
    g_free(stored->path);
    g_free(stored->title);
    g_date_time_unref(stored->time);
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(((const OddStoredMatch *)b)->time,
                               ((const OddStoredMatch *)a)->time);
}

/* The title in a name that the game gave, to g_free(); NULL for any other name. */
static char *title_in(const GRegex *own_name, const char *name)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(own_name, name, 0, &match))
        return NULL;
    g_auto(GStrv) groups = g_match_info_fetch_all(match);
    g_autofree char *tag = tag_of(groups[1]);
    return g_str_equal(tag, groups[3]) ? g_strdup(groups[2]) : NULL;
}

static void add_folder(GArray *list, OddArchiveFolder folder, bool with_renamed)
{
    g_autofree char *place = path_of(folder);
    g_autoptr(GDir) dir = g_dir_open(place, 0, NULL);
    g_autoptr(GRegex) own_name = g_regex_new(OWN_NAME, G_REGEX_RAW, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_str_has_suffix(name, folders[folder].ending))
            continue;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(folders[folder].ending));
        g_autofree char *title = title_in(own_name, stem);
        g_autoptr(GFile) file = g_file_new_build_filename(place, name, NULL);
        g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", 0, NULL, NULL);
        if (!info || !(title || with_renamed))
            continue;
        OddStoredMatch stored = {g_file_get_path(file),
                                 g_utf8_make_valid(title && *title ? title : stem, -1),
                                 g_file_info_get_modification_date_time(info)};
        g_array_append_val(list, stored);
    }
    g_array_sort(list, newest_first);
}

static GArray *list_folder(OddArchiveFolder folder, bool with_renamed)
{
    GArray *list = g_array_new(FALSE, FALSE, sizeof(OddStoredMatch));
    g_array_set_clear_func(list, clear_stored);
    add_folder(list, folder, with_renamed);
    return list;
}

GArray *odd_archive_replays(void)
{
    GArray *replays = list_folder(ODD_FOLDER_RECENT, true);
    add_folder(replays, ODD_FOLDER_REPLAYS, true);
    return replays;
}

GArray *odd_archive_saves(void)
{
    return list_folder(ODD_FOLDER_SAVES, true);
}

void odd_archive_prune(void)
{
    g_autoptr(GArray) replays = list_folder(ODD_FOLDER_RECENT, false);
    for (guint i = ODD_RECENT_REPLAYS; i < replays->len; i++)
        g_unlink(g_array_index(replays, OddStoredMatch, i).path);
}
