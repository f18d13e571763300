/* The actions on a quarter's selection and its pins, and the canvas's menu of them. */
#pragma once

#include "editor/town/town-page.h"

/* For an action's `run`: it makes the edit that is the action's `detail`, as one step. */
void odd_action_edit_town(const OddActionContext *context);

typedef struct {
    bool (*run)(const OddActionContext *context, OddTownDraft *draft, GError **error);
} OddTownEdit;

#define ODD_TOWN_EDIT(function) (&(const OddTownEdit){function})

void odd_selection_actions_add(OddTownPage *page);
