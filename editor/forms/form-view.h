/* The one form, for every rule file and style: a list of its pages, and the rows of the open one.
 * It shows the file and the item that the document's selection names. */
#pragma once

#include "editor/document/forms/form-host.h"
#include "editor/frame/page.h"

/* Adds its actions to the page, whose problems must be OddFormProblem. */
GtkWidget *odd_form_view_new(OddPage *page, const OddFormHost *host);

/* Has the pages of a class list such problems, and go to them in their form. */
void odd_form_view_list_problems(OddPageClass *class);
