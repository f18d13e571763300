#include "runtime/play/replays.h"

#include "runtime/match/recorder.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#define STAMP "%Y-%m-%d-%H%M%S"
/* The title, if there is one, is the group. A file that the user has renamed does not match. */
#define OWN_NAME "^\\d{4}-\\d\\d-\\d\\d-\\d{6}(?:\\.\\d+)?(?: (.*))?\\" ODD_REPLAY_ENDING "$"

enum {
    LONGEST_TITLE = 40 /* in a file's name, in characters */
};

static char *path_of(OddReplayFolder folder)
{
    return g_build_filename(g_get_user_data_dir(), "oddtown", "replays",
                            folder == ODD_REPLAY_RECENT ? "recent" : NULL, NULL);
}

char *odd_replays_new_path(OddReplayFolder folder, const char *title)
{
    g_autofree char *place = path_of(folder);
    g_mkdir_with_parents(place, 0700);
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    g_autofree char *stamp = g_date_time_format(now, STAMP);
    g_autofree char *name =
        g_utf8_substring(title, 0, MIN(g_utf8_strlen(title, -1), LONGEST_TITLE));
    for (char *c = name; *c; c++)
        *c = g_ascii_iscntrl(*c) || strchr("/\\:*?\"<>|", *c) ? '-' : *c;

    char *path = g_strdup_printf("%s/%s %s" ODD_REPLAY_ENDING, place, stamp, name);
    for (int number = 2; g_file_test(path, G_FILE_TEST_EXISTS); number++) {
        g_free(path);
        path = g_strdup_printf("%s/%s.%d %s" ODD_REPLAY_ENDING, place, stamp, number, name);
    }
    return path;
}

static void clear_replay(void *data)
{
    OddStoredReplay *replay = data;
    g_free(replay->path);
    g_free(replay->title);
    g_date_time_unref(replay->time);
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(((const OddStoredReplay *)b)->time,
                               ((const OddStoredReplay *)a)->time);
}

static void add_folder(GArray *replays, OddReplayFolder folder, bool with_renamed)
{
    g_autofree char *place = path_of(folder);
    g_autoptr(GDir) dir = g_dir_open(place, 0, NULL);
    g_autoptr(GRegex) own_name = g_regex_new(OWN_NAME, G_REGEX_RAW, 0, NULL);
    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        g_autoptr(GMatchInfo) match = NULL;
        bool is_own = g_regex_match(own_name, name, 0, &match);
        g_autoptr(GFile) file = g_file_new_build_filename(place, name, NULL);
        g_autoptr(GFileInfo) info = g_file_query_info(file, "time::*", 0, NULL, NULL);
        if (!info || !(is_own || (with_renamed && g_str_has_suffix(name, ODD_REPLAY_ENDING))))
            continue;
        g_autofree char *title = is_own ? g_match_info_fetch(match, 1) : NULL;
        g_autofree char *stem = g_strndup(name, strlen(name) - strlen(ODD_REPLAY_ENDING));
        OddStoredReplay replay = {g_file_get_path(file),
                                  g_utf8_make_valid(title && *title ? title : stem, -1),
                                  g_file_info_get_modification_date_time(info)};
        g_array_append_val(replays, replay);
    }
    g_array_sort(replays, newest_first);
}

static GArray *new_list(void)
{
    GArray *replays = g_array_new(FALSE, FALSE, sizeof(OddStoredReplay));
    g_array_set_clear_func(replays, clear_replay);
    return replays;
}

GArray *odd_replays_list(void)
{
    GArray *replays = new_list();
    add_folder(replays, ODD_REPLAY_RECENT, true);
    add_folder(replays, ODD_REPLAY_SAVED, true);
    return replays;
}

void odd_replays_prune(void)
{
    g_autoptr(GArray) replays = new_list();
    add_folder(replays, ODD_REPLAY_RECENT, false);
    for (guint i = ODD_RECENT_REPLAYS; i < replays->len; i++)
        g_unlink(g_array_index(replays, OddStoredReplay, i).path);
}
