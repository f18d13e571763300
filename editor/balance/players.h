/* The AIs that can play a map, at each level and with each persona, as a list to choose from. */
#pragma once

#include "editor/document/rulebook.h"

#include <gtk/gtk.h>

/* Puts their labels in the list. Returns their full names, interned, in a new array. */
GPtrArray *odd_players_offer(GtkStringList *labels, OddMapKind kind, const OddRulebook *rulebook);

/* The index of that name among them or, if it is NULL or not there, of the game's default. */
guint odd_players_find(GPtrArray *names, OddMapKind kind, const char *name);
