/* What the commands of `oddtown` share: their description, and the reading of their arguments. */
#pragma once

#include "shared/base/error.h"

typedef struct OddSubcommand OddSubcommand;

/* Its texts are translated when they are shown. */
struct OddSubcommand {
    const char *name;     /* one word or two */
    const char *operands; /* as the help shows them */
    const char *summary;
    guint min_operands, max_operands;
    /* `arguments` are the command's last word and all that follows; the call may change them. */
    bool (*run)(const OddSubcommand *command, char ***arguments, GError **error);
};

extern const OddSubcommand odd_generate_town_command, odd_generate_lanes_command,
    odd_import_command, odd_regenerate_command, odd_validate_command, odd_info_command,
    odd_route_command, odd_render_command, odd_convert_command, odd_export_command,
    odd_pack_command, odd_unpack_command;

/* A row of a GOptionEntry table. Values are kept as they were typed, whatever the locale's
 * encoding, in a string to g_free(). */
#define ODD_TEXT_OPTION(name, text, placeholder, help)                                             \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_FILENAME, (text), (help), (placeholder)                         \
    }
#define ODD_OUTPUT_OPTION(text, placeholder, help)                                                 \
    {                                                                                              \
        "output", 'o', 0, G_OPTION_ARG_FILENAME, (text), (help), (placeholder)                     \
    }
#define ODD_FLAG_OPTION(name, flag, help)                                                          \
    {                                                                                              \
        (name), 0, 0, G_OPTION_ARG_NONE, (flag), (help), NULL                                      \
    }

#define ODD_FORMAT_OPTION(text, names)                                                             \
    ODD_TEXT_OPTION("format", (text), (names), N_("The format, if the file’s name does not say it"))

/* Reads the options, and leaves only the operands in `arguments`. For --help it prints and exits.
 */
bool odd_subcommand_parse(const OddSubcommand *command, const GOptionEntry *options,
                          char ***arguments, GError **error);

/* Fails if an option was not given. */
bool odd_require_option(const char *option, const char *text, GError **error);

/* Refuses a dash for a folder. */
bool odd_check_folder_output(const char *path, GError **error);

/* Fails if two options that exclude each other were both given. */
bool odd_exclude_options(const char *option, const char *text, const char *other,
                         const char *other_text, GError **error);

/* Each leaves the value alone if the option was not given. */
bool odd_read_int_option(const char *option, const char *text, int min, int max, int *value,
                         GError **error);
bool odd_read_jobs_option(const char *text, guint *jobs, GError **error);

/* A list for a reader's warnings. They are printed when it is freed. */
GPtrArray *odd_warnings_new(void);

/* Takes back the end of the JSON object just written, so that it can gain members. */
void odd_reopen_object(GString *json);

/* Gives that object the member "map": a map's name in its pack. */
void odd_add_map_name(GString *json, const char *name);
