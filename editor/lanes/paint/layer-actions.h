/* What can be done to a lane map's layers. Each change is one step to undo. */
#pragma once

#include "editor/document/lanes/layer-commands.h"
#include "editor/frame/page.h"

typedef enum {
    ODD_LAYER_PINNED,
    ODD_LAYER_LOCKED,
    ODD_LAYER_SHOWN,
    ODD_N_LAYER_SWITCHES,
} OddLayerSwitch;

/* These act on the current layer. */
void odd_layer_actions_add(OddPage *page);

bool odd_layer_switch_is_on(const OddTmxLayer *layer, OddLayerSwitch which);
void odd_layer_toggle(OddPage *page, OddId id, OddLayerSwitch which);
void odd_layer_rename(OddPage *page, OddId layer, const char *name);
void odd_layer_move(OddPage *page, OddId layer, OddLayerPlace place, OddId other);

/* Of the current layer. An unfinished change is left as the document's preview. */
void odd_layer_set_opacity(OddPage *page, double opacity, bool finished);
