/* The edits that take the selected tiles and objects together, and those of whole layers and maps.
 * Selected cells that lie across the axis are edited with no mirror image. */
#pragma once

#include "editor/document/lanes/lane-draft.h"
#include "editor/document/lanes/tile-commands.h"

/* By whole cells. Some must be selected. */
bool odd_lane_command_shift(OddLaneDraft *draft, OddCell by, GError **error);

/* Flips or turns the selected cells about their middle or, with none, the objects about theirs. */
bool odd_lane_command_turn(OddLaneDraft *draft, OddStampMove move, GError **error);

/* Empties the selected cells, and deletes the objects. Waypoints on such cells stay. */
bool odd_lane_command_remove(OddLaneDraft *draft, GError **error);

/* Takes every tile and object out of the current layer, and out of those within it. */
bool odd_lane_command_clear_layer(OddLaneDraft *draft, GError **error);

/* Makes `area`, in the present cells, the whole of a finite map. Objects move with the tiles, and
 * those that are left outside are kept. If the bottom layer covers the map, it goes on doing so. */
bool odd_lane_command_resize(OddLaneDraft *draft, OddTmxRect area, GError **error);

typedef struct {
    guint tiles;   /* that are cut off */
    guint objects; /* that are left outside, wholly or by a point */
} OddResizeLoss;

OddResizeLoss odd_resize_loss(const OddTmx *map, OddTmxRect area);
