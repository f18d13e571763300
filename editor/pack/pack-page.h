/* The tab of a pack project: its maps and its rules, with a form beside them. */
#pragma once

#include "editor/document/pack/pack-document.h"
#include "editor/frame/page.h"

#define ODD_TYPE_PACK_PAGE (odd_pack_page_get_type())
G_DECLARE_FINAL_TYPE(OddPackPage, odd_pack_page, ODD, PACK_PAGE, OddPage)
