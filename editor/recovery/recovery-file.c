#include "editor/recovery/recovery-file.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/lanes/lane-document.h"
#include "editor/document/pack/pack-document.h"
#include "editor/document/town/town-document.h"
#include "editor/recovery/recovery-pack.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"
#include "shared/base/variant.h"
#include "shared/tmx/bundle.h"
#include "shared/town/town-file.h"

#define FORMAT "oddtown-recovery 1"

/* The format, the kind's ending, the name, the path or nothing, the stamp, and the content. */
#define RECORD_TYPE "(ssayay(ttt)ay)"

typedef struct {
    const char *ending;
    GBytes *(*write)(const OddSnapshot *snapshot);
    OddDocument *(*read)(GBytes *content, const char *path, const char *name, GError **error);
} Kind;

static GBytes *write_text(const OddSnapshot *snapshot)
{
    return odd_snapshot_write(snapshot, snapshot->path);
}

static OddDocument *read_town(GBytes *content, const char *path, const char *name, GError **error)
{
    OddTown *town = odd_town_read(content, name, NULL, error);
    return town ? odd_town_document_new(town, path, name) : NULL;
}

static GBytes *write_lanes(const OddSnapshot *snapshot)
{
    return odd_tmx_bundle(((const OddLaneDraft *)snapshot->draft)->map);
}

static OddDocument *read_lanes(GBytes *content, const char *path, const char *name, GError **error)
{
    OddTmx *map = odd_tmx_unbundle(content, error);
    return map ? odd_lane_document_new(map, path, name) : NULL;
}

static GBytes *write_pack(const OddSnapshot *snapshot)
{
    return odd_pack_draft_bundle(snapshot->draft);
}

static OddDocument *read_pack(GBytes *content, const char *path, const char *name, GError **error)
{
    OddPackDraft *draft = odd_pack_draft_unbundle(content, error);
    return draft ? odd_pack_document_new(draft, path, name) : NULL;
}

static GBytes *write_form(const OddSnapshot *snapshot)
{
    const OddFormDraft *draft = snapshot->draft;
    return odd_variant_to_bytes(
        g_variant_new("(^ay@ay)", draft->file, odd_variant_of_bytes(draft->text)));
}

static OddDocument *read_form(GBytes *content, const char *path, const char *name, GError **error)
{
    g_autoptr(GVariant) whole = odd_variant_read("(ayay)", content);
    const char *file;
    g_autoptr(GVariant) block = NULL;
    g_variant_get(whole, "(^&ay@ay)", &file, &block);
    g_autoptr(GBytes) text = odd_variant_copy_bytes(block);
    if (odd_is_rule_file(file) || g_str_equal(file, ODD_STYLE_FILE))
        return odd_form_document_new(file, text, path, name);
    g_set_error(error, ODD_ERROR, ODD_ERROR_INVALID, _("%s is damaged, or from another release"),
                name);
    return NULL;
}

static const Kind *kind_of(const char *ending)
{
    static const Kind kinds[] = {
        {ODD_TOWN_ENDING, write_text, read_town},
        {ODD_LANES_ENDING, write_lanes, read_lanes},
        {ODD_PROJECT_ENDING, write_pack, read_pack},
        {".json", write_form, read_form},
        {".xml", write_form, read_form},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_str_equal(kinds[i].ending, ending))
            return &kinds[i];
    return NULL;
}

bool odd_recovery_file_write(const OddSnapshot *snapshot, OddFileStamp stamp, const char *file,
                             GError **error)
{
    const Kind *kind = kind_of(snapshot->type->ending);
    g_assert(kind);
    g_autoptr(GBytes) content = kind->write(snapshot);
    g_autoptr(GVariant) record = g_variant_ref_sink(
        g_variant_new("(ss^ay^ay(ttt)@ay)", FORMAT, kind->ending, snapshot->name,
                      snapshot->path ? snapshot->path : "", stamp.inode, stamp.size, stamp.modified,
                      odd_variant_of_bytes(content)));
    return odd_file_write(file, g_variant_get_data(record), g_variant_get_size(record), error);
}

/* Its strings are borrowed from `whole`. */
typedef struct {
    GVariant *whole, *content;
    const Kind *kind;
    const char *name, *path;
    OddFileStamp stamp;
} Record;

static void record_clear(Record *record)
{
    g_clear_pointer(&record->whole, g_variant_unref);
    g_clear_pointer(&record->content, g_variant_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Record, record_clear)

static bool open_record(const char *file, Record *record, GError **error)
{
    g_autoptr(GMappedFile) mapped = g_mapped_file_new(file, FALSE, error);
    if (!mapped)
        return false;
    g_autoptr(GBytes) bytes = g_mapped_file_get_bytes(mapped);
    record->whole = odd_variant_read(RECORD_TYPE, bytes);
    const char *format, *ending;
    g_variant_get(record->whole, "(&s&s^&ay^&ay(ttt)@ay)", &format, &ending, &record->name,
                  &record->path, &record->stamp.inode, &record->stamp.size, &record->stamp.modified,
                  &record->content);
    record->kind = kind_of(ending);
    if (!*record->path)
        record->path = NULL;
    if (g_str_equal(format, FORMAT) && record->kind && g_utf8_validate(record->name, -1, NULL))
        return true;
    return odd_fail(error, ODD_ERROR_INVALID, _("%s is damaged, or from another release"), file);
}

void odd_recovery_file_describe(const char *file, char **name, char **path)
{
    g_auto(Record) record = {0};
    bool whole = open_record(file, &record, NULL);
    *name = whole ? g_strdup(record.name) : g_filename_display_basename(file);
    *path = whole ? g_strdup(record.path) : NULL;
}

OddDocument *odd_recovery_file_read(const char *file, GError **error)
{
    g_auto(Record) record = {0};
    if (!open_record(file, &record, error))
        return NULL;
    g_autoptr(GBytes) content = g_variant_get_data_as_bytes(record.content);
    OddDocument *document = record.kind->read(content, record.path, record.name, error);
    if (document) {
        odd_document_mark_saved(document, ODD_NO_REVISION, NULL);
        odd_document_set_stamp(document, record.stamp);
    }
    return document;
}
