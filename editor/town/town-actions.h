/* The actions for getting around a town, for its selection and for its tools. */
#pragma once

#include "editor/frame/page.h"

/* Adds them to a town's page, with their buttons. */
void odd_town_actions_add(OddPage *page);
