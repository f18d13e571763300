/* One tab: a document's canvas, with its tool bar and its panels around it. */
#pragma once

#include "editor/document/document.h"
#include "editor/tools/tool.h"
#include "editor/views/canvas.h"

#include <adwaita.h>

#define ODD_TYPE_PAGE (odd_page_get_type())
G_DECLARE_FINAL_TYPE(OddPage, odd_page, ODD, PAGE, AdwBin)

OddPage *odd_page_new(OddDocument *document);
OddDocument *odd_page_document(OddPage *self);
OddCanvas *odd_page_canvas(OddPage *self);

const OddTool *odd_page_tool(OddPage *self);
void odd_page_set_tool(OddPage *self, const OddTool *tool);

/* The path-graph shows while a tool needs it, and hiding it puts such a tool down. */
bool odd_page_shows_paths(OddPage *self);
void odd_page_show_paths(OddPage *self, bool show);

/* Ends what is half done: a drag is cancelled, and a value being typed is taken. */
void odd_page_settle(OddPage *self);

/* Selects all that can be picked in the quarter. */
void odd_page_select_all(OddPage *self);

/* Shows a message for a moment, in place of the last. */
void odd_page_notify(OddPage *self, const char *message);
