/* What the classes and enums of a map's project mean for its properties, for this folder alone. */
#pragma once

#include "shared/tmx/reader.h"

/* Adds the members of the class `name` that the list lacks. `use` is what the list belongs to, as a
 * project spells it: "map", "layer", "object" or "tile". */
void odd_tmx_add_defaults(OddTmxReader *reader, GArray *properties, const char *name,
                          const char *use);

/* Gives a property of a class the members that it lacks, and one of an enum its word in place of a
 * number. */
void odd_tmx_resolve_property(OddTmxReader *reader, OddTmxProperty *property);

/* The way back: how a file holds that word of the enum `name`, to g_free(), with its `type`. NULL
 * if there is no such enum or word. */
char *odd_tmx_store_word(const OddTmx *map, const char *name, const char *word, OddTmxType *type);

/* Writes all that the project gives the map, its layers and its objects into `tree`, a copy of the
 * map's, which then means the same without the project. Members of classes stay as they are. */
void odd_tmx_spell_out(const OddTmx *map, xmlDoc *tree);

/* The same for one element, whose properties those are. */
void odd_tmx_spell_out_list(xmlNode *owner, const GArray *properties);
