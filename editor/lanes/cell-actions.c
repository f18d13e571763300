/* The tools that select cells, with their panel. */
#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/cell-region.h"
#include "editor/lanes/cell-tool.h"
#include "editor/lanes/lane-page.h"
#include "editor/lanes/lane-pick.h"
#include "shared/base/i18n.h"

typedef struct {
    OddCellTool tools[ODD_N_CELL_TOOLS];
    OddCellMode mode;
} Cells;

static OddTool *tool_of(const OddActionContext *context)
{
    return &((Cells *)context->data)->tools[context->action->value].tool;
}

static void choose_tool(const OddActionContext *context)
{
    odd_lane_page_take_tool(context->page, tool_of(context));
}

static bool has_tool(const OddActionContext *context)
{
    return odd_page_tool(context->page) == tool_of(context);
}

static void choose_mode(const OddActionContext *context)
{
    ((Cells *)context->data)->mode = context->action->value;
}

static bool has_mode(const OddActionContext *context)
{
    return (int)((Cells *)context->data)->mode == context->action->value;
}

static bool has_cells(const OddActionContext *context)
{
    return odd_action_is_still(context) &&
           !cairo_region_is_empty(odd_document_selection(context->document)->cells);
}

static bool takes_all_layers(const OddActionContext *context)
{
    return !odd_lane_document_keeps_to_layer(context->document);
}

/* Objects are selected with the cells of all layers, but not with those of one. */
static void toggle_layers(const OddActionContext *context)
{
    OddDocument *document = context->document;
    odd_lane_document_keep_to_layer(document, takes_all_layers(context));
    if (has_cells(context))
        odd_document_select(document,
                            odd_lane_pick_cells(document, odd_document_selection(document)->cells));
}

static void invert(const OddActionContext *context)
{
    OddDocument *document = context->document;
    g_autoptr(cairo_region_t) cells =
        odd_region_of_rect(odd_tmx_area(odd_lane_document_map(document)));
    cairo_region_subtract(cells, odd_document_selection(document)->cells);
    odd_document_select(document, odd_lane_pick_cells(document, cells));
}

static const OddAction tool_actions[] = {
    {"tool-box", N_("Select Tiles in a Box"), "a", choose_tool, NULL, has_tool,
     "odd-cells-box-symbolic", ODD_CELLS_BY_BOX},
    {"tool-wand", N_("Magic Wand"), "w", choose_tool, NULL, has_tool, "odd-cells-wand-symbolic",
     ODD_CELLS_BY_WAND},
    {"tool-same-tile", N_("Select the Same Tile"), "<Shift>w", choose_tool, NULL, has_tool,
     "odd-cells-same-symbolic", ODD_CELLS_BY_TILE},
};

static const OddAction selection_actions[] = {
    {"cells-replace", N_("Replace the Selected Cells"), NULL, choose_mode, NULL, has_mode,
     "odd-cells-replace-symbolic", ODD_CELLS_REPLACE},
    {"cells-add", N_("Add to the Selected Cells"), NULL, choose_mode, NULL, has_mode,
     "odd-cells-add-symbolic", ODD_CELLS_ADD},
    {"cells-subtract", N_("Subtract from the Selected Cells"), NULL, choose_mode, NULL, has_mode,
     "odd-cells-subtract-symbolic", ODD_CELLS_SUBTRACT},
    {"cells-intersect", N_("Intersect with the Selected Cells"), NULL, choose_mode, NULL, has_mode,
     "odd-cells-intersect-symbolic", ODD_CELLS_INTERSECT},
    {"all-layers", N_("Select in All Layers"), "<Shift>a", toggle_layers, odd_action_is_still,
     takes_all_layers},
    {"invert-cells", N_("Invert the Selected Cells"), "<Control>i", invert, has_cells},
};

static void show_summary(GtkLabel *label, OddDocument *document)
{
    const OddSelection *selection = odd_document_selection(document);
    OddTmxRect box = odd_region_extent(selection->cells);
    guint cells = 0, objects = 0;
    for (int i = 0; i < cairo_region_num_rectangles(selection->cells); i++) {
        OddTmxRect part = odd_region_rect(selection->cells, i);
        cells += part.width * part.height;
    }
    ODD_EACH (const OddRef, ref, selection->refs)
        objects += ref->part == ODD_WHOLE_OBJECT;
    g_autofree char *text = g_strdup_printf(_("Cells: %u, within %d × %d at %d, %d\nObjects: %u"),
                                            cells, box.width, box.height, box.x, box.y, objects);
    gtk_label_set_text(label, cells ? text : _("No cells are selected."));
}

static void fill_box(OddPage *page, GtkBuilder *builder, const char *box, const char *names)
{
    g_auto(GStrv) list = g_strsplit(names, " ", -1);
    for (char **name = list; *name; name++)
        gtk_box_append(GTK_BOX(gtk_builder_get_object(builder, box)),
                       odd_action_set_button(odd_page_actions(page), *name));
}

static void add_panel(OddPage *page)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/lanes/cell-panel.ui");
    GObject *summary = gtk_builder_get_object(builder, "summary");
    fill_box(page, builder, "tools", "tool-box tool-wand tool-same-tile");
    fill_box(page, builder, "modes", "cells-replace cells-add cells-subtract cells-intersect");
    fill_box(page, builder, "edits",
             "flip-selection-across flip-selection-down turn-selection-left turn-selection-right "
             "delete");
    g_signal_connect_object(odd_page_document(page), "selection-changed", G_CALLBACK(show_summary),
                            summary, G_CONNECT_SWAPPED);
    show_summary(GTK_LABEL(summary), odd_page_document(page));
    odd_lane_page_add_panel(page, GTK_WIDGET(gtk_builder_get_object(builder, "panel")),
                            ODD_NEEDS_CELLS);
}

void odd_lane_cell_actions_add(OddPage *page)
{
    static const OddActionTable tables[] = {
        ODD_ACTION_TABLE(N_("Tools"), tool_actions),
        ODD_ACTION_TABLE(N_("Selection"), selection_actions),
    };
    Cells *self = g_new0(Cells, 1);
    for (OddCellToolId id = 0; id < ODD_N_CELL_TOOLS; id++)
        self->tools[id] =
            (OddCellTool){{{odd_cell_tool_type(id), odd_page_document(page)}}, id, &self->mode};
    g_object_set_data_full(G_OBJECT(page), "cell-tools", self, g_free);
    for (size_t i = 0; i < G_N_ELEMENTS(tables); i++)
        odd_page_add_actions(page, &tables[i], self);
    odd_page_add_buttons(page, ODD_SLOT_TOOLS, "| tool-box tool-wand");
    add_panel(page);
}
