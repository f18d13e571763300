/* A user's text, made safe for XML. */
#pragma once

#include <glib.h>

/* For an attribute or for content. A character that XML cannot hold becomes U+FFFD. */
void odd_markup_text(GString *out, const char *text);

/* Adds ` key="text"`. */
void odd_markup_attribute(GString *out, const char *key, const char *text);
