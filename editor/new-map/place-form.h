/* The options of an import, for the New Map dialog. It emits "changed", with no arguments. */
#pragma once

#include "generator/import/options.h"

#include <adwaita.h>

#define ODD_TYPE_PLACE_FORM (odd_place_form_get_type())
G_DECLARE_FINAL_TYPE(OddPlaceForm, odd_place_form, ODD, PLACE_FORM, AdwBin)

/* Their style holds until the next change. */
OddImportOptions odd_place_form_read(OddPlaceForm *self);
