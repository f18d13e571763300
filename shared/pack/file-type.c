#include "shared/pack/file-type.h"

#include "shared/base/file.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/pack/archive.h"
#include "shared/pack/pack.h"

#include <unistd.h>

#define START "^(\xef\xbb\xbf)?"
#define XML_PROLOGUE START "(\\s|<\\?.*?\\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\\[.*?\\])?\\s*>)*+"
#define XML_ROOT(name) XML_PROLOGUE "<(\\w+:)?" name "[\\s>/]"
#define DOT_PROLOGUE START "(\\s|(//|#)[^\\n]*|/\\*.*?\\*/)*+"
#define JSON_OBJECT START "\\s*\\{"
#define JSON_FORMAT(name) "\"format\"\\s*:\\s*\"" name "\""
#define QUARTER_TILES "<image source=\"oddtown-tiles-"

/* Of regular expressions, of which the last two may be NULL. */
static const struct {
    const char *title;
    const char *start, *has, *lacks;
    bool is_binary;
} types[ODD_N_FILE_TYPES] = {
    [ODD_TOWN_FILE] = {N_("a town"), JSON_OBJECT, JSON_FORMAT("oddtown-town")},
    [ODD_LANE_MAP_FILE] = {N_("a lane map"), XML_ROOT("map"), .lacks = QUARTER_TILES},
    [ODD_QUARTER_MAP_FILE] = {N_("an exported quarter"), XML_ROOT("map"), QUARTER_TILES},
    [ODD_PACK_FILE] = {N_("a pack"), "^PK", .is_binary = true},
    [ODD_REPLAY_FILE] = {N_("a replay"), "^PK", .is_binary = true},
    [ODD_SAVE_FILE] = {N_("a saved match"), "^PK", .is_binary = true},
    [ODD_PNG_FILE] = {N_("a PNG picture"), "^\x89PNG", .is_binary = true},
    [ODD_SVG_FILE] = {N_("an SVG picture"), XML_ROOT("svg")},
    [ODD_GLB_FILE] = {N_("a glTF scene"), "^glTF", .is_binary = true},
    [ODD_GRAPHML_FILE] = {N_("a GraphML graph"), XML_ROOT("graphml")},
    [ODD_DOT_FILE] = {N_("a Graphviz graph"),
                      DOT_PROLOGUE "(strict\\s+)?(di)?graph\\b[^{\\n]*\\s*\\{"},
    [ODD_TRACE_FILE] = {N_("a trace"), "^\\{\"seed\": \"\\d+\", \"tick\": "},
    [ODD_REPORT_FILE] = {N_("a report"), "^<!DOCTYPE html>", "<footer[^>]*>[^<]*oddtown-sim"},
    [ODD_SURVEY_FILE] = {N_("a survey"), JSON_OBJECT, JSON_FORMAT("oddtown-survey")},
};

static bool has_type(GBytes *contents, const char *path, OddFileType type)
{
    if (!odd_bytes_match(contents, types[type].start) ||
        (types[type].has && !odd_bytes_match(contents, types[type].has)) ||
        (types[type].lacks && odd_bytes_match(contents, types[type].lacks)))
        return false;
    if (type != ODD_PACK_FILE && type != ODD_REPLAY_FILE && type != ODD_SAVE_FILE)
        return true;
    g_auto(OddEntries) entries = odd_entries();
    g_autoptr(OddArchive) archive = odd_archive_open_bytes(contents, path, &entries, NULL);
    if (!archive || !g_tree_lookup(entries.files, ODD_MANIFEST_ENTRY))
        return false;
    if (!g_tree_lookup(entries.files, ODD_REPLAY_ENTRY))
        return type == ODD_PACK_FILE;
    return type == (g_tree_lookup(entries.files, ODD_SAVE_ENTRY) ? ODD_SAVE_FILE : ODD_REPLAY_FILE);
}

bool odd_check_output(const char *path, OddFileType type, GError **error)
{
    if (odd_output_is_standard(path))
        return !types[type].is_binary || !isatty(STDOUT_FILENO) ||
               odd_fail(error, ODD_ERROR_USAGE, _("%s is not text, so it cannot go to a terminal"),
                        _(types[type].title));
    if (!odd_output_check_place(path, error))
        return false;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return true;
    if (odd_file_is_input(path))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("%s was not written: it is one of this command’s inputs"), path);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    g_autoptr(GBytes) contents = file ? g_mapped_file_get_bytes(file) : NULL;
    return contents &&
           (g_bytes_get_size(contents) == 0 || has_type(contents, path, type) ||
            odd_fail(error, ODD_ERROR_INVALID,
                     _("%s was not written: the file that is there is not %s; choose another name, "
                       "or delete it first"),
                     path, _(types[type].title)));
}

static bool share_a_place(const char *a, const char *b)
{
    if (odd_output_is_standard(a) || odd_output_is_standard(b))
        return odd_output_is_standard(a) && odd_output_is_standard(b);
    g_autofree char *first = odd_path_resolve(a);
    g_autofree char *second = odd_path_resolve(b);
    return g_str_equal(first, second) && !odd_path_is_stream(a);
}

static bool refuse_sharing(const char *option, const char *other, const char *path, GError **error)
{
    return odd_fail(error, ODD_ERROR_USAGE, _("%s and %s cannot both write to %s"), option, other,
                    odd_output_is_standard(path) ? _("standard output") : path);
}

bool odd_check_outputs(const OddOutputOption *outputs, gsize count, bool prints_json,
                       GError **error)
{
    for (const OddOutputOption *output = outputs; output < outputs + count; output++) {
        if (!output->path)
            continue;
        if (prints_json && odd_output_is_standard(output->path))
            return refuse_sharing("--json", output->option, output->path, error);
        for (const OddOutputOption *other = outputs; other < output; other++)
            if (other->path && share_a_place(other->path, output->path))
                return refuse_sharing(other->option, output->option, output->path, error);
        if (!odd_check_output(output->path, output->type, error))
            return false;
    }
    return true;
}
