/* Which kind of page edits which kind of document. */
#pragma once

#include "editor/frame/page.h"

OddPage *odd_page_for(OddDocument *document);
