#include "editor/app/pages.h"

#include "editor/document/forms/form-document.h"
#include "editor/document/pack/pack-document.h"
#include "editor/forms/form-page.h"
#include "editor/frame/editing-actions.h"
#include "editor/lanes/lane-actions.h"
#include "editor/lanes/lane-inspector.h"
#include "editor/lanes/lane-outline.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/paint/paint.h"
#include "editor/lanes/tileset-watch.h"
#include "editor/pack/pack-page.h"
#include "editor/prefabs/prefabs.h"
#include "editor/preview/preview-actions.h"
#include "editor/town/graph/graph-editing.h"
#include "editor/town/quarter/drawing-actions.h"
#include "editor/town/quarter/quarter-editing.h"
#include "editor/town/town-actions.h"
#include "editor/tracing/tracing-editing.h"

/* Each in the order of its buttons and panels. */
static OddPageFeature *const town_features[] = {
    odd_drawing_actions_add, odd_editing_actions_add, odd_town_actions_add,
    odd_graph_editing_add,   odd_quarter_editing_add, odd_town_prefabs_add,
    odd_tracing_editing_add, odd_preview_add,         NULL,
};

static OddPageFeature *const lane_features[] = {
    odd_editing_actions_add,
    odd_lane_tool_actions_add,
    odd_lane_selection_actions_add,
    odd_lane_arrow_actions_add,
    odd_lane_cell_actions_add,
    odd_lane_resize_add,
    odd_lane_rebuild_actions_add,
    odd_lane_outline_add,
    odd_lane_inspector_add,
    odd_paint_add,
    odd_lane_stamps_add,
    odd_tileset_watch_add,
    NULL,
};

static const struct {
    GType (*document)(void);
    GType (*page)(void);
    OddPageFeature *const *features;
} kinds[] = {
    {odd_town_document_get_type, odd_town_page_get_type, town_features},
    {odd_lane_document_get_type, odd_lane_page_get_type, lane_features},
    {odd_pack_document_get_type, odd_pack_page_get_type},
    {odd_form_document_get_type, odd_form_page_get_type},
};

OddPage *odd_page_for(OddDocument *document)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (g_type_is_a(G_OBJECT_TYPE(document), kinds[i].document()))
            return odd_page_new(kinds[i].page(), document, kinds[i].features);
    g_assert_not_reached();
}
