#include "editor/app/pages.h"

#include "editor/lanes/lane-page.h"
#include "editor/pack/pack-page.h"
#include "editor/town/town-page.h"

static const struct {
    GType (*document)(void);
    GType (*page)(void);
} kinds[] = {
    {odd_town_document_get_type, odd_town_page_get_type},
    {odd_lane_document_get_type, odd_lane_page_get_type},
    {odd_pack_document_get_type, odd_pack_page_get_type},
};

OddPage *odd_page_for(OddDocument *document)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (G_OBJECT_TYPE(document) == kinds[i].document())
            return odd_page_new(kinds[i].page(), document);
    g_assert_not_reached();
}
