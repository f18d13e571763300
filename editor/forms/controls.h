/* The widgets in which one value of a form is typed or chosen, as its field's type asks.
 *
 * Signals, with no arguments:
 *   "typed"    the text differs, and the user may not be done
 *   "entered"  the user is done */
#pragma once

#include "shared/base/record.h"

#include <gtk/gtk.h>

#define ODD_TYPE_CONTROLS (odd_controls_get_type())
G_DECLARE_FINAL_TYPE(OddControls, odd_controls, ODD, CONTROLS, GtkBox)

/* `label` is their accessible name. */
OddControls *odd_controls_new(const OddField *field, const char *label);

/* Shows a value or, with NULL, that there is none. It does nothing while one is being typed. */
void odd_controls_show(OddControls *self, const char *value);

/* As a form takes it, to g_free(). */
char *odd_controls_text(OddControls *self);

bool odd_controls_is_typing(OddControls *self);

/* Emits "entered" if something has been typed. */
void odd_controls_settle(OddControls *self);

void odd_controls_focus(OddControls *self);
