#include "editor/document/pack/pack-document.h"

#include "editor/document/pack/open-maps.h"
#include "editor/document/pack/pack-files.h"
#include "editor/document/pack/rule-commands.h"
#include "editor/document/project-watch.h"
#include "shared/base/i18n.h"

struct _OddPackDocument {
    OddDocument parent_instance;
    GTree *judged; /* the rule files that the rulebook or the mistake comes from */
    char *mistake;

    /* From the start to the stop. */
    OddOpenMaps *maps;
    OddProjectWatch *watch;
    char *folder;   /* that it follows, or NULL */
    GTree *on_disk; /* its rule files, as last seen */
    char *unread;   /* why they could not be read, or NULL */
};

G_DEFINE_FINAL_TYPE(OddPackDocument, odd_pack_document, ODD_TYPE_DOCUMENT)

typedef struct {
    OddPackDraft *before, *after;
} Step;

static void *copy_draft(const void *draft)
{
    return odd_pack_draft_copy(draft);
}

static const char *name_of(const void *draft)
{
    return ((const OddPackDraft *)draft)->manifest->name;
}

static void keep_selection(void *data, const void *old)
{
    OddPackDraft *draft = data;
    draft->selection->map =
        MIN(((const OddPackDraft *)old)->selection->map, odd_pack_draft_count(draft) - 1);
}

static void *new_step(const void *before, const void *after)
{
    if (odd_pack_draft_equal(before, after))
        return NULL;
    Step step = {odd_pack_draft_copy(before), odd_pack_draft_copy(after)};
    return g_memdup2(&step, sizeof step);
}

static void apply_step(const void *data, void *target, OddDirection direction)
{
    const Step *step = data;
    OddPackDraft *draft = target;
    g_autoptr(OddPackDraft) other =
        odd_pack_draft_copy(direction == ODD_UNDO ? step->before : step->after);
    OddPackDraft old = *draft;
    *draft = *other;
    *other = old;
    other->origin = draft->origin;
    draft->origin = old.origin;
}

static void free_step(void *data)
{
    Step *step = data;
    odd_pack_draft_free(step->before);
    odd_pack_draft_free(step->after);
    g_free(step);
}

static GBytes *write_draft(const void *draft, const char *path)
{
    return odd_manifest_write(((const OddPackDraft *)draft)->manifest);
}

static bool save(const void *draft, const char *path, GError **error)
{
    return odd_pack_draft_save(draft, path, error);
}

static bool add_to_pack(const void *draft, const char *name, OddPackBuilder *builder,
                        GError **error)
{
    return odd_pack_draft_export(draft, builder, error);
}

static GArray *check(const void *draft, const OddRules *rules, void *checker)
{
    return odd_pack_draft_check(draft);
}

static void judge_rules(OddPackDocument *self, GTree *files)
{
    if (self->judged && odd_rule_files_equal(self->judged, files))
        return;
    g_clear_pointer(&self->judged, g_tree_unref);
    self->judged = g_tree_ref(files);
    g_autoptr(GError) error = NULL;
    g_autoptr(OddRulebook) rulebook = odd_rule_files_open(files, &error);
    g_free(self->mistake);
    self->mistake = g_strdup(rulebook ? rulebook->persona_fault : error->message);
    if (rulebook)
        odd_document_set_rulebook(ODD_DOCUMENT(self), rulebook);
}

static void changing(OddDocument *document, const void *before, const void *after)
{
    judge_rules(ODD_PACK_DOCUMENT(document), ((const OddPackDraft *)after)->rules);
}

static void take_rules_from_disk(OddPackDocument *self, GTree *files)
{
    OddDocument *document = ODD_DOCUMENT(self);
    bool modified = odd_document_is_modified(document);
    OddPackDraft *draft = odd_document_draft(document);
    g_autoptr(GTree) old = draft->rules;
    draft->rules = odd_rule_files_merge(old, self->on_disk, files);
    draft->label = _("Rules Changed on Disk");
    g_tree_unref(self->on_disk);
    self->on_disk = g_tree_ref(files);
    odd_document_commit(document, draft);
    if (!modified)
        odd_document_mark_saved(document, odd_document_revision(document), NULL);
}

static void read_folder(void *data)
{
    OddPackDocument *self = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GTree) files = odd_rule_files_read(self->folder, &error);
    g_free(self->unread);
    self->unread = error ? g_strdup(error->message) : NULL;
    if (files && !odd_rule_files_equal(files, self->on_disk))
        take_rules_from_disk(self, files);
    g_signal_emit_by_name(self, "maps-changed");
}

static void on_state_changed(OddPackDocument *self)
{
    OddDocument *document = ODD_DOCUMENT(self);
    OddPackDraft *draft = odd_document_committed(document);
    const char *path = odd_document_path(document);
    g_autofree char *folder = path ? g_path_get_dirname(path) : NULL;
    bool moved = g_strcmp0(folder, self->folder) != 0;
    bool saved = folder && !odd_document_is_modified(document);
    if (moved || saved) {
        g_clear_pointer(&self->on_disk, g_tree_unref);
        self->on_disk = saved ? g_tree_ref(draft->rules) : odd_rule_files_read(folder, NULL);
        if (!self->on_disk)
            self->on_disk = odd_rule_files_copy(NULL);
    }
    if (moved) {
        g_free(self->folder);
        self->folder = g_strdup(folder);
        g_clear_pointer(&self->watch, odd_project_watch_free);
        self->watch = odd_project_watch_new(folder, read_folder, self);
    }
    if (saved) {
        g_free(draft->origin);
        draft->origin = g_strdup(folder);
        odd_open_maps_settle(self->maps, folder);
    }
    odd_open_maps_update(self->maps);
}

void odd_pack_document_start(OddDocument *document)
{
    OddPackDocument *self = ODD_PACK_DOCUMENT(document);
    g_assert(!self->maps);
    self->maps = odd_open_maps_new(document);
    g_signal_connect(self, "state-changed", G_CALLBACK(on_state_changed), NULL);
    on_state_changed(self);
}

void odd_pack_document_stop(OddDocument *document)
{
    OddPackDocument *self = ODD_PACK_DOCUMENT(document);
    g_signal_handlers_disconnect_by_func(self, on_state_changed, NULL);
    g_clear_pointer(&self->watch, odd_project_watch_free);
    g_clear_pointer(&self->maps, odd_open_maps_free);
    g_clear_pointer(&self->on_disk, g_tree_unref);
    g_clear_pointer(&self->folder, g_free);
    g_clear_pointer(&self->unread, g_free);
}

static void odd_pack_document_finalize(GObject *object)
{
    OddPackDocument *self = ODD_PACK_DOCUMENT(object);
    odd_pack_document_stop(ODD_DOCUMENT(self));
    g_tree_unref(self->judged);
    g_free(self->mistake);
    G_OBJECT_CLASS(odd_pack_document_parent_class)->finalize(object);
}

static void odd_pack_document_class_init(OddPackDocumentClass *class)
{
    static const OddDraftType type = {
        .ending = ODD_PROJECT_ENDING,
        .title = N_("Pack projects"),
        .copy = copy_draft,
        .free = (GDestroyNotify)odd_pack_draft_free,
        .name = name_of,
        .keep_selection = keep_selection,
        .new_step = new_step,
        .apply_step = apply_step,
        .free_step = free_step,
        .write = write_draft,
        .save = save,
        .add_to_pack = add_to_pack,
        .check = check,
    };
    G_OBJECT_CLASS(class)->finalize = odd_pack_document_finalize;
    ODD_DOCUMENT_CLASS(class)->draft_type = &type;
    ODD_DOCUMENT_CLASS(class)->changing = changing;
    g_signal_new("maps-changed", ODD_TYPE_PACK_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void odd_pack_document_init(OddPackDocument *self)
{
}

OddDocument *odd_pack_document_new(OddPackDraft *draft, const char *path, const char *name)
{
    OddDocument *self = odd_document_new(ODD_TYPE_PACK_DOCUMENT, draft, path, name);
    judge_rules(ODD_PACK_DOCUMENT(self), draft->rules);
    return self;
}

const OddPackDraft *odd_pack_document_content(OddDocument *self)
{
    g_assert(ODD_IS_PACK_DOCUMENT(self));
    return odd_document_committed(self);
}

const char *odd_pack_document_mistake(OddDocument *document)
{
    OddPackDocument *self = ODD_PACK_DOCUMENT(document);
    return self->unread ? self->unread : self->mistake;
}

void odd_pack_document_tie(OddDocument *self, OddMapSource *source, OddDocument *map)
{
    odd_open_maps_add(ODD_PACK_DOCUMENT(self)->maps, map, source);
}

void odd_pack_document_meet(OddDocument *self, OddDocument *map)
{
    odd_pack_document_tie(self, NULL, map);
}

void odd_pack_document_forget(OddDocument *self, OddDocument *map)
{
    odd_open_maps_remove(ODD_PACK_DOCUMENT(self)->maps, map);
}

OddDocument *odd_pack_document_map_at(OddDocument *self, int index)
{
    const OddOpenMaps *maps = ODD_PACK_DOCUMENT(self)->maps;
    return maps ? odd_open_maps_find(maps, odd_pack_document_content(self)->sources->pdata[index])
                : NULL;
}

int odd_pack_document_index_of(OddDocument *self, OddDocument *map)
{
    for (int i = 0; i < odd_pack_draft_count(odd_pack_document_content(self)); i++)
        if (odd_pack_document_map_at(self, i) == map)
            return i;
    return ODD_NO_MAP;
}

OddSnapshot *odd_document_as_it_stands(OddDocument *document)
{
    OddSnapshot *snapshot = odd_document_snapshot(document);
    if (!ODD_IS_PACK_DOCUMENT(document))
        return snapshot;
    GPtrArray *sources = ((OddPackDraft *)snapshot->draft)->sources;
    for (guint i = 0; i < sources->len; i++) {
        OddDocument *map = odd_pack_document_map_at(document, (int)i);
        if (!map)
            continue;
        odd_map_source_unref(sources->pdata[i]);
        sources->pdata[i] = odd_map_source_new_held(odd_map_content_of(map), ODD_NO_REVISION);
    }
    return snapshot;
}
