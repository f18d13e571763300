/* Asks for a map's new size and for where its content goes, and shows what that would cut off. */
#include "editor/lanes/lane-actions.h"

#include "editor/document/lanes/selection-commands.h"
#include "editor/lanes/lane-page.h"
#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/draw/lane-overlay.h"
#include "shared/draw/shapes.h"

enum {
    N_ANCHORS = 9, /* row by row */
    THUMBNAIL_PIXELS = 400,
};

/* The dialog owns it, and is modal, so the page outlives both. */
typedef struct {
    OddPage *page;
    AdwMessageDialog *dialog;
    GtkSpinButton *width, *height, *left, *top;
    GtkToggleButton *anchors[N_ANCHORS];
    GtkLabel *loss;
    GtkWidget *preview;
    cairo_surface_t *thumbnail;
    bool anchoring; /* the offsets are being set from the anchor */
} Form;

static void form_free(void *data)
{
    cairo_surface_destroy(((Form *)data)->thumbnail);
    g_free(data);
}

static const OddTmx *map_of(const Form *form)
{
    return odd_lane_document_map(odd_page_document(form->page));
}

static OddTmxRect area_of(const Form *form)
{
    return (OddTmxRect){-gtk_spin_button_get_value_as_int(form->left),
                        -gtk_spin_button_get_value_as_int(form->top),
                        gtk_spin_button_get_value_as_int(form->width),
                        gtk_spin_button_get_value_as_int(form->height)};
}

static void show_loss(Form *form)
{
    OddResizeLoss loss = odd_resize_loss(map_of(form), area_of(form));
    g_autoptr(GString) text = g_string_new(loss.tiles ? "" : _("No tile is cut off."));
    if (loss.tiles)
        g_string_printf(text,
                        P_("%u tile will be cut off.", "%u tiles will be cut off.", loss.tiles),
                        loss.tiles);
    if (loss.objects)
        g_string_append_printf(g_string_append_c(text, '\n'),
                               P_("%u object is kept, but will lie outside.",
                                  "%u objects are kept, but will lie outside.", loss.objects),
                               loss.objects);
    gtk_label_set_text(form->loss, text->str);
    adw_message_dialog_set_response_appearance(
        form->dialog, "resize", loss.tiles ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    gtk_widget_queue_draw(form->preview);
}

static void follow_anchor(Form *form)
{
    OddTmxRect area = area_of(form), old = odd_tmx_area(map_of(form));
    form->anchoring = true;
    for (int i = 0; i < N_ANCHORS; i++) {
        int left = (area.width - old.width) * (i % 3) / 2,
            top = (area.height - old.height) * (i / 3) / 2;
        if (gtk_toggle_button_get_active(form->anchors[i])) {
            gtk_spin_button_set_value(form->left, left);
            gtk_spin_button_set_value(form->top, top);
        }
    }
    form->anchoring = false;
    show_loss(form);
}

static void on_offset_changed(Form *form)
{
    if (form->anchoring)
        return;
    for (int i = 0; i < N_ANCHORS; i++)
        gtk_toggle_button_set_active(form->anchors[i], FALSE);
    show_loss(form);
}

static cairo_surface_t *paint_thumbnail(OddPage *page)
{
    OddDocument *document = odd_page_document(page);
    const OddLayout *layout = odd_lane_document_layout(document);
    OddVec size = odd_bounds_size(layout->bounds);
    double scale = THUMBNAIL_PIXELS / MAX(size.x, size.y);
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_ARGB32, (int)ceil(size.x * scale), (int)ceil(size.y * scale));
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 0.6, 0.6, 0.6);
    cairo_paint(cr);
    cairo_scale(cr, scale, scale);
    odd_paint_tiles(cr, odd_lane_page_view(page)->painter, odd_lane_document_map(document),
                    ODD_TILES_OBJECTS | ODD_TILES_BACKGROUND);
    odd_paint_lane_overlay(cr, layout, ODD_OVERLAY_LANES | ODD_OVERLAY_BUILDINGS);
    cairo_destroy(cr);
    cairo_surface_set_device_scale(surface, scale, scale);
    return surface;
}

static void path_bounds(cairo_t *cr, OddBounds bounds)
{
    cairo_rectangle(cr, bounds.min.x, bounds.min.y, bounds.max.x - bounds.min.x,
                    bounds.max.y - bounds.min.y);
}

/* What is cut off is faint. */
static void draw_preview(GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data)
{
    const Form *form = data;
    OddBounds old = odd_cells_bounds(map_of(form), odd_tmx_area(map_of(form)));
    OddBounds new = odd_cells_bounds(map_of(form), area_of(form));
    odd_fit_into(cr, odd_bounds_union(old, new), (OddBounds){{2, 2}, {width - 2, height - 2}});
    path_bounds(cr, new);
    odd_fill_faintly(cr, odd_rgb(0x808080), 0.3);
    cairo_set_source_surface(cr, form->thumbnail, 0, 0);
    cairo_paint_with_alpha(cr, 0.25);
    path_bounds(cr, new);
    cairo_fill_preserve(cr);
    odd_stroke(cr, odd_rgb(0x3584e4), 2 * odd_pixel_size(cr));
}

static void on_agreed(Form *form)
{
    GtkSpinButton *spins[] = {form->width, form->height, form->left, form->top};
    for (size_t i = 0; i < G_N_ELEMENTS(spins); i++)
        gtk_spin_button_update(spins[i]);
    GError *error = NULL;
    OddLaneDraft *draft = odd_document_draft(odd_page_document(form->page));
    /* A size that was still being typed has not been shown with its loss. */
    guint lost = odd_resize_loss(draft->map, area_of(form)).tiles;
    if (odd_lane_command_resize(draft, area_of(form), &error) && lost) {
        g_autofree char *message =
            g_strdup_printf(P_("%u tile was cut off. Undo brings it back.",
                               "%u tiles were cut off. Undo brings them back.", lost),
                            lost);
        odd_page_notify(form->page, message);
    }
    odd_page_conclude(form->page, draft, error);
    odd_canvas_fit(odd_page_canvas(form->page));
}

static void add_anchors(Form *form, GtkGrid *grid, bool anchored)
{
    static const struct {
        const char *sign, *name;
    } anchors[N_ANCHORS] = {
        {"↖", N_("Top left")},    {"↑", N_("Top")},    {"↗", N_("Top right")},
        {"←", N_("Left")},        {"•", N_("Centre")}, {"→", N_("Right")},
        {"↙", N_("Bottom left")}, {"↓", N_("Bottom")}, {"↘", N_("Bottom right")},
    };
    for (int i = 0; i < N_ANCHORS; i++) {
        form->anchors[i] =
            g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(anchors[i].sign),
                         "tooltip-text", _(anchors[i].name), "group", i ? form->anchors[0] : NULL,
                         "active", anchored && i == N_ANCHORS / 2, NULL);
        gtk_accessible_update_property(GTK_ACCESSIBLE(form->anchors[i]),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, _(anchors[i].name), -1);
        gtk_grid_attach(grid, GTK_WIDGET(form->anchors[i]), i % 3, i / 3, 1, 1);
        g_signal_connect_swapped(form->anchors[i], "clicked", G_CALLBACK(follow_anchor), form);
    }
}

static GtkSpinButton *offer(Form *form, GObject *spin, int least, int value,
                            void (*changed)(Form *form))
{
    gtk_spin_button_configure(GTK_SPIN_BUTTON(spin),
                              gtk_adjustment_new(value, least, ODD_MAX_LAYER_SIDE, 1, 8, 0), 1, 0);
    g_signal_connect_swapped(spin, "value-changed", G_CALLBACK(changed), form);
    return GTK_SPIN_BUTTON(spin);
}

/* With the action's value, it starts from the selected cells. */
static void ask(const OddActionContext *context)
{
    g_autoptr(GtkBuilder) builder =
        gtk_builder_new_from_resource("/org/oddtown/Editor/lanes/resize-dialog.ui");
    bool crops = context->action->value;
    Form *form = g_new(Form, 1);
    *form = (Form){context->page, ADW_MESSAGE_DIALOG(gtk_builder_get_object(builder, "dialog")),
                   .loss = GTK_LABEL(gtk_builder_get_object(builder, "loss")),
                   .preview = GTK_WIDGET(gtk_builder_get_object(builder, "preview")),
                   .thumbnail = paint_thumbnail(context->page)};
    OddTmxRect area = crops ? odd_region_extent(odd_document_selection(context->document)->cells)
                            : odd_tmx_area(map_of(form));
    form->width =
        offer(form, gtk_builder_get_object(builder, "width"), 1, area.width, follow_anchor);
    form->height =
        offer(form, gtk_builder_get_object(builder, "height"), 1, area.height, follow_anchor);
    form->left = offer(form, gtk_builder_get_object(builder, "left"), -ODD_MAX_LAYER_SIDE, -area.x,
                       on_offset_changed);
    form->top = offer(form, gtk_builder_get_object(builder, "top"), -ODD_MAX_LAYER_SIDE, -area.y,
                      on_offset_changed);
    add_anchors(form, GTK_GRID(gtk_builder_get_object(builder, "anchors")), !crops);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(form->preview), draw_preview, form, NULL);
    g_object_set_data_full(G_OBJECT(form->dialog), "form", form, form_free);
    g_signal_connect_swapped(form->dialog, "response::resize", G_CALLBACK(on_agreed), form);
    show_loss(form);
    gtk_window_set_transient_for(GTK_WINDOW(form->dialog), GTK_WINDOW(context->window));
    gtk_window_present(GTK_WINDOW(form->dialog));
    gtk_widget_grab_focus(GTK_WIDGET(form->width));
}

static bool can_resize(const OddActionContext *context)
{
    return odd_action_is_still(context) && !odd_lane_document_map(context->document)->infinite &&
           !(context->action->value &&
             cairo_region_is_empty(odd_document_selection(context->document)->cells));
}

void odd_lane_resize_add(OddPage *page)
{
    static const OddAction actions[] = {
        {"resize-map", N_("Resize the Map…"), "<Control><Shift>m", ask, can_resize},
        {"crop-map", N_("Crop to the Selection…"), NULL, ask, can_resize, .value = true},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Lane Map"), actions);
    odd_page_add_actions(page, &table, NULL);
}
