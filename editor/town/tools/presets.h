/* What the palette offers: solids, areas and items, each ready but for its place. */
#pragma once

#include "shared/rules/rules.h"

typedef enum {
    ODD_PRESETS_BUILDINGS = ODD_LOOKS_OF_BUILDINGS,
    ODD_PRESETS_LANDMARKS = ODD_LOOKS_OF_LANDMARKS,
    ODD_PRESETS_PROPS = ODD_LOOKS_OF_PROPS,
    ODD_PRESETS_BARRIERS,
    ODD_PRESETS_AREAS,
    ODD_PRESETS_ITEMS,
    ODD_N_PRESET_GROUPS,
} OddPresetGroup;

/* How it is drawn. */
typedef enum {
    ODD_DRAWN_NOT, /* it keeps its size, and follows the pointer */
    ODD_DRAWN_AS_GROUND,
    ODD_DRAWN_AS_LINE, /* of its own thickness */
} OddDrawing;

/* A plain value. Its texts last as long as the program. */
typedef struct {
    const char *title; /* untranslated */
    OddPresetGroup group;
    OddDrawing drawing;
    OddList list;
    OddAnyObject object;
} OddPreset;

extern const OddPreset odd_building_preset, odd_wall_preset, odd_fence_preset, odd_tree_preset;
extern const OddPreset odd_plaza_preset, odd_street_preset;

/* A region that is filled in a built-in style: the one of that name, or else the first. */
OddPreset odd_region_preset(const char *style);

/* A new array of OddPreset: every built-in look and each that the rules' content adds, then the
 * areas, the items, and a box for each gun that the rules put in boxes. */
GArray *odd_presets_new(const OddRules *rules);
