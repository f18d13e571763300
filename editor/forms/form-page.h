/* The tab of a style, or of a rule file that lies in no pack project. */
#pragma once

#include "editor/frame/page.h"

#define ODD_TYPE_FORM_PAGE (odd_form_page_get_type())
G_DECLARE_FINAL_TYPE(OddFormPage, odd_form_page, ODD, FORM_PAGE, OddPage)
