#include "editor/prefabs/place-tool.h"

#include "shared/base/i18n.h"

static OddVec aim(const OddPlaceTool *self)
{
    return self->view->type->snap(self->view, self->gesture.at, self->gesture.pixel);
}

/* A new draft with the clip under the pointer, or NULL. */
static OddDraft *paste(const OddPlaceTool *self, bool is_ghost, GError **error)
{
    const OddDraftType *type = odd_document_draft_type(self->document);
    OddDraft *draft = odd_document_draft(self->document);
    draft->is_rough = draft->is_ghost = is_ghost;
    if (type->clip->paste(draft, self->clip, (OddClipPlace){aim(self)}, error)) {
        draft->label = self->label;
        return draft;
    }
    type->free(draft);
    return NULL;
}

static bool preview(OddTool *tool, GError **error)
{
    OddPlaceTool *self = (OddPlaceTool *)tool;
    bool is_there =
        odd_document_is_previewing(self->document) && odd_vec_distance(self->shown, aim(self)) == 0;
    if (self->gesture.inside && is_there)
        return true;
    self->shown = aim(self);
    OddDraft *draft = self->gesture.inside ? paste(self, true, NULL) : NULL;
    if (draft)
        odd_document_preview(self->document, draft);
    else
        odd_document_cancel_preview(self->document);
    return true;
}

/* What was just placed is not hidden by the next until the pointer moves. */
static bool hover(OddTool *tool, GError **error)
{
    const OddPlaceTool *self = (OddPlaceTool *)tool;
    return odd_vec_distance(self->placed, self->gesture.at) == 0 || preview(tool, error);
}

static bool release(OddTool *tool, GError **error)
{
    OddPlaceTool *self = (OddPlaceTool *)tool;
    /* A double click would put two in one place. */
    if (self->gesture.clicks == 2)
        return true;
    OddDraft *draft = paste(self, false, error);
    if (draft)
        odd_document_commit(self->document, draft);
    self->placed = self->gesture.at;
    return draft != NULL;
}

const OddToolType odd_clip_tool = {
    .hint = N_("Click to place it, as often as you like. Escape puts it away."),
    .hover = hover,
    .drag = preview,
    .release = release,
};
