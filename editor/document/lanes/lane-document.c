#include "editor/document/lanes/lane-document.h"

#include "editor/document/lanes/lane-clipboard.h"
#include "editor/document/lanes/lane-fixes.h"
#include "editor/document/lanes/lane-properties.h"
#include "shared/base/i18n.h"
#include "shared/draw/picture-check.h"
#include "shared/lanes/symmetry.h"
#include "shared/tmx/patch.h"
#include "shared/tmx/reread.h"
#include "shared/tmx/tmx-file.h"

struct _OddLaneDocument {
    OddDocument parent_instance;
    OddLayout *layout; /* of the map on show, or NULL until it is asked for */
    OddLaneDamage damage;
    bool symmetric;
};

G_DEFINE_FINAL_TYPE(OddLaneDocument, odd_lane_document, ODD_TYPE_DOCUMENT)

typedef struct {
    OddTmxPatch *patch; /* NULL if only the map's files differ */
    /* By the direction that leads to each. NULL unless no patch does, as their files may differ. */
    OddTmx *maps[2];
} Step;

static const OddTmx *map_of(const void *draft)
{
    return ((const OddLaneDraft *)draft)->map;
}

static void *copy_draft(const void *draft)
{
    return odd_lane_draft_copy(draft);
}

static void keep_selection(void *data, const void *old_data)
{
    OddLaneDraft *draft = data;
    const OddLaneDraft *old = old_data;
    odd_draft_select(draft, odd_selection_copy(old->selection));
    draft->unrelated = true;
    draft->one_layer = old->one_layer;
    odd_lane_draft_prune(draft);
}

static void *new_step(const void *before, const void *after)
{
    OddTmxPatch *patch = odd_tmx_patch_new(map_of(before), map_of(after));
    bool other_files = !odd_tmx_same_files(map_of(before), map_of(after));
    if (!patch && !other_files)
        return NULL;
    Step *step = g_new0(Step, 1);
    step->patch = patch;
    if (other_files || ((const OddLaneDraft *)after)->unrelated) {
        step->maps[ODD_UNDO] = odd_tmx_copy(map_of(before));
        step->maps[ODD_REDO] = odd_tmx_copy(map_of(after));
    }
    return step;
}

static void apply_step(const void *step_data, void *data, OddDirection direction)
{
    const Step *step = step_data;
    OddLaneDraft *draft = data;
    if (step->maps[direction]) {
        odd_tmx_free(draft->map);
        draft->map = odd_tmx_copy(step->maps[direction]);
        draft->unrelated = true;
    } else {
        (direction == ODD_UNDO ? odd_tmx_patch_undo : odd_tmx_patch_redo)(step->patch, draft->map);
    }
}

static void free_step(void *data)
{
    Step *step = data;
    odd_tmx_patch_free(step->patch);
    odd_tmx_free(step->maps[ODD_UNDO]);
    odd_tmx_free(step->maps[ODD_REDO]);
    g_free(step);
}

static GBytes *write_draft(const void *draft, const char *path)
{
    return odd_tmx_write(map_of(draft), path);
}

static bool save(const void *draft, const char *path, GError **error)
{
    return odd_tmx_save(map_of(draft), path, error);
}

static bool add_to_pack(const void *draft, const char *name, OddPackBuilder *builder,
                        GError **error)
{
    return odd_pack_builder_add_lanes(builder, name, map_of(draft), error);
}

static GArray *check(const void *draft, const OddRules *rules, void *checker)
{
    GArray *problems = odd_lane_problems_of(map_of(draft), &rules->lanes.units);
    odd_picture_check_run(checker, map_of(draft), problems);
    return problems;
}

static void *new_checker(void)
{
    return odd_picture_check_new();
}

static void changing(OddDocument *document, const void *before, const void *after)
{
    OddLaneDocument *self = ODD_LANE_DOCUMENT(document);
    g_clear_pointer(&self->layout, odd_layout_free);
    self->damage = odd_lane_damage(map_of(before), map_of(after));
    self->damage.everything |= ((const OddLaneDraft *)after)->unrelated ||
                               !odd_tmx_same_files(map_of(before), map_of(after));
}

static void prepare(OddDocument *document, void *draft)
{
    ((OddLaneDraft *)draft)->symmetric = odd_lane_document_is_symmetric(document);
}

static void odd_lane_document_finalize(GObject *object)
{
    g_clear_pointer(&ODD_LANE_DOCUMENT(object)->layout, odd_layout_free);
    G_OBJECT_CLASS(odd_lane_document_parent_class)->finalize(object);
}

static void odd_lane_document_class_init(OddLaneDocumentClass *class)
{
    static const OddDraftType type = {
        .ending = ODD_LANES_ENDING,
        .title = N_("Lane Maps"),
        .copy = copy_draft,
        .free = (GDestroyNotify)odd_lane_draft_free,
        .keep_selection = keep_selection,
        .new_step = new_step,
        .apply_step = apply_step,
        .free_step = free_step,
        .write = write_draft,
        .save = save,
        .add_to_pack = add_to_pack,
        .check = check,
        .new_checker = new_checker,
        .free_checker = (GDestroyNotify)odd_picture_check_free,
        .clip = &odd_lane_clip_type,
        .properties = &odd_lane_properties_type,
    };
    G_OBJECT_CLASS(class)->finalize = odd_lane_document_finalize;
    ODD_DOCUMENT_CLASS(class)->draft_type = &type;
    ODD_DOCUMENT_CLASS(class)->changing = changing;
    ODD_DOCUMENT_CLASS(class)->prepare = prepare;
}

static void odd_lane_document_init(OddLaneDocument *self)
{
}

OddDocument *odd_lane_document_new(OddTmx *map, const char *path, const char *name)
{
    OddDocument *self =
        odd_document_new(ODD_TYPE_LANE_DOCUMENT, odd_lane_draft_new(map), path, name);
    ODD_LANE_DOCUMENT(self)->symmetric = odd_layout_is_symmetric(odd_lane_document_layout(self));
    return self;
}

static const OddLaneDraft *shown(OddDocument *self)
{
    g_assert(ODD_IS_LANE_DOCUMENT(self));
    return odd_document_shown(self);
}

const OddTmx *odd_lane_document_map(OddDocument *self)
{
    return shown(self)->map;
}

const OddLayout *odd_lane_document_layout(OddDocument *self)
{
    OddLaneDocument *own = ODD_LANE_DOCUMENT(self);
    if (!own->layout)
        own->layout = odd_lane_map_layout(shown(self)->map);
    return own->layout;
}

OddId odd_lane_document_layer(OddDocument *self)
{
    return shown(self)->selection->layer;
}

OddLaneDamage odd_lane_document_damage(OddDocument *self)
{
    return ODD_LANE_DOCUMENT(self)->damage;
}

void odd_lane_document_set_layer(OddDocument *self, OddId layer)
{
    odd_document_cancel_preview(self);
    OddSelection *selection = odd_selection_copy(odd_document_selection(self));
    selection->layer = layer;
    odd_document_select(self, selection);
}

bool odd_lane_document_reread(OddDocument *self, GError **error)
{
    g_autoptr(OddLaneDraft) draft = odd_document_draft(self);
    if (!odd_tmx_reread(draft->map, error))
        return false;
    if (odd_tmx_same_files(map_of(odd_document_committed(self)), draft->map))
        return true;
    bool modified = odd_document_is_modified(self);
    draft->label = _("Reload Tilesets");
    odd_lane_draft_prune(draft);
    odd_document_commit(self, g_steal_pointer(&draft));
    /* Opening the file now would give just this. */
    if (!modified)
        odd_document_mark_saved(self, odd_document_revision(self), NULL);
    return true;
}

bool odd_lane_document_is_symmetric(OddDocument *self)
{
    return ODD_LANE_DOCUMENT(self)->symmetric;
}

void odd_lane_document_set_symmetric(OddDocument *self, bool symmetric)
{
    ODD_LANE_DOCUMENT(self)->symmetric = symmetric;
    g_signal_emit_by_name(self, "state-changed");
}

bool odd_lane_document_keeps_to_layer(OddDocument *self)
{
    return ((const OddLaneDraft *)odd_document_committed(self))->one_layer;
}

void odd_lane_document_keep_to_layer(OddDocument *self, bool one_layer)
{
    odd_document_cancel_preview(self);
    ((OddLaneDraft *)odd_document_committed(self))->one_layer = one_layer;
    g_signal_emit_by_name(self, "state-changed");
}
