/* The custom properties of a lane map's selected objects or, with none, of the map. */
#pragma once

#include "editor/document/lanes/lane-draft.h"

/* A type is an OddTmxType. A property keeps its own, and a value must suit it. One that is new, or
 * an empty text, takes the type that its value looks like. See lane-commands.h. */
bool odd_lane_command_edit_property(OddLaneDraft *draft, OddPropertyEdit edit, GError **error);

extern const OddPropertiesType odd_lane_properties_type;
