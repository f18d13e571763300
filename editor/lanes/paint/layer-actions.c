#include "editor/lanes/paint/layer-actions.h"

#include "editor/document/lanes/lane-document.h"
#include "editor/document/lanes/selection-commands.h"
#include "shared/base/i18n.h"

static OddLaneDraft *begin(OddPage *page, const char *label)
{
    OddLaneDraft *draft = odd_document_draft(odd_page_document(page));
    draft->label = label;
    return draft;
}

static const OddTmxLayer *current(const OddActionContext *context)
{
    return odd_tmx_layer(odd_lane_document_map(context->document),
                         odd_lane_document_layer(context->document));
}

static bool has_layer(const OddActionContext *context)
{
    return current(context) && odd_action_is_still(context);
}

static void add(const OddActionContext *context)
{
    OddLaneDraft *draft = begin(context->page, _("Add a Layer"));
    GError *error = NULL;
    draft->selection->layer =
        odd_layers_add(draft->map, context->action->value, draft->selection->layer, &error);
    odd_page_conclude(context->page, draft, error);
}

static void duplicate(const OddActionContext *context)
{
    OddLaneDraft *draft = begin(context->page, _("Duplicate the Layer"));
    GError *error = NULL;
    draft->selection->layer = odd_layers_duplicate(draft->map, draft->selection->layer, &error);
    odd_page_conclude(context->page, draft, error);
}

static void delete_layer(const OddActionContext *context)
{
    OddLaneDraft *draft = begin(context->page, _("Delete the Layer"));
    draft->selection->layer = odd_layers_delete(draft->map, draft->selection->layer);
    odd_lane_draft_prune(draft);
    odd_page_conclude(context->page, draft, NULL);
}

static void clear_layer(const OddActionContext *context)
{
    OddLaneDraft *draft = odd_document_draft(context->document);
    GError *error = NULL;
    odd_lane_command_clear_layer(draft, &error);
    odd_page_conclude(context->page, draft, error);
}

static bool can_shift(const OddActionContext *context)
{
    return has_layer(context) && odd_layers_can_shift(odd_lane_document_map(context->document),
                                                      current(context)->id, context->action->value);
}

static void shift(const OddActionContext *context)
{
    OddLaneDraft *draft = begin(context->page, _("Move the Layer"));
    GError *error = NULL;
    odd_layers_shift(draft->map, draft->selection->layer, context->action->value, &error);
    odd_page_conclude(context->page, draft, error);
}

void odd_layer_move(OddPage *page, OddId layer, OddLayerPlace place, OddId other)
{
    OddLaneDraft *draft = begin(page, _("Move the Layer"));
    GError *error = NULL;
    draft->selection->layer = layer;
    odd_layers_place(draft->map, layer, place, other, &error);
    odd_page_conclude(page, draft, error);
}

void odd_layer_rename(OddPage *page, OddId layer, const char *name)
{
    OddLaneDraft *draft = begin(page, _("Rename the Layer"));
    odd_tmx_rename_layer(draft->map, layer, name);
    odd_page_conclude(page, draft, NULL);
}

void odd_layer_set_opacity(OddPage *page, double opacity, bool finished)
{
    OddLaneDraft *draft = begin(page, _("Change the Layer’s Opacity"));
    OddTmxLook look = odd_tmx_layer(draft->map, draft->selection->layer)->own;
    look.opacity = opacity;
    odd_tmx_set_layer_look(draft->map, draft->selection->layer, &look);
    (finished ? odd_document_commit : odd_document_preview)(odd_page_document(page), draft);
}

bool odd_layer_switch_is_on(const OddTmxLayer *layer, OddLayerSwitch which)
{
    if (which == ODD_LAYER_PINNED)
        return odd_layers_is_pinned(layer);
    return which == ODD_LAYER_LOCKED ? layer->own.locked : layer->own.visible;
}

void odd_layer_toggle(OddPage *page, OddId id, OddLayerSwitch which)
{
    static const char *const labels[][2] = {
        [ODD_LAYER_PINNED] = {N_("Unpin the Layer"), N_("Pin the Layer")},
        [ODD_LAYER_LOCKED] = {N_("Unlock the Layer"), N_("Lock the Layer")},
        [ODD_LAYER_SHOWN] = {N_("Hide the Layer"), N_("Show the Layer")},
    };
    const OddTmxLayer *layer = odd_tmx_layer(odd_lane_document_map(odd_page_document(page)), id);
    bool on = !odd_layer_switch_is_on(layer, which);
    OddLaneDraft *draft = begin(page, _(labels[which][on]));
    OddTmxLook look = layer->own;
    if (which == ODD_LAYER_PINNED) {
        odd_layers_pin(draft->map, id, on);
    } else {
        *(which == ODD_LAYER_LOCKED ? &look.locked : &look.visible) = on;
        odd_tmx_set_layer_look(draft->map, id, &look);
    }
    odd_page_conclude(page, draft, NULL);
}

static void toggle(const OddActionContext *context)
{
    odd_layer_toggle(context->page, current(context)->id, context->action->value);
}

static bool is_on(const OddActionContext *context)
{
    return current(context) && odd_layer_switch_is_on(current(context), context->action->value);
}

static void choose_next(const OddActionContext *context)
{
    const OddTmx *map = odd_lane_document_map(context->document);
    guint index = 0, count = map->layers->len;
    g_ptr_array_find(map->layers, current(context), &index);
    index = (index + count + context->action->value) % count;
    odd_lane_document_set_layer(context->document, odd_tmx_layer_at(map, index)->id);
}

static const OddAction actions[] = {
    {"add-tile-layer", N_("Add a Tile Layer"), "<Control><Shift>n", add, odd_action_is_still,
     .value = ODD_TMX_TILE_LAYER},
    {"add-object-layer", N_("Add an Object Layer"), NULL, add, odd_action_is_still,
     .value = ODD_TMX_OBJECT_LAYER},
    {"add-group-layer", N_("Add a Group of Layers"), NULL, add, odd_action_is_still,
     .value = ODD_TMX_GROUP},
    {"duplicate-layer", N_("Duplicate the Layer"), "<Control><Shift>d", duplicate, has_layer},
    {"clear-layer", N_("Clear the Layer"), NULL, clear_layer, has_layer},
    {"delete-layer", N_("Delete the Layer"), NULL, delete_layer, has_layer},
    {"raise-layer", N_("Raise the Layer"), "<Control><Shift>Up", shift, can_shift, NULL,
     "go-up-symbolic", true},
    {"lower-layer", N_("Lower the Layer"), "<Control><Shift>Down", shift, can_shift, NULL,
     "go-down-symbolic", false},
    {"show-layer", N_("Show the Layer"), "<Control>h", toggle, has_layer, is_on,
     .value = ODD_LAYER_SHOWN},
    {"lock-layer", N_("Lock the Layer"), "<Shift>l", toggle, has_layer, is_on,
     .value = ODD_LAYER_LOCKED},
    {"pin-layer", N_("Pin the Layer"), NULL, toggle, has_layer, is_on, .value = ODD_LAYER_PINNED},
    {"layer-above", N_("Go to the Layer Above"), "<Alt>Up", choose_next, has_layer, .value = 1},
    {"layer-below", N_("Go to the Layer Below"), "<Alt>Down", choose_next, has_layer, .value = -1},
};

void odd_layer_actions_add(OddPage *page)
{
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Layers"), actions);
    odd_page_add_actions(page, &table, NULL);
}
