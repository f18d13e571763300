#include "editor/forms/sample.h"

#include "editor/document/forms/form-document.h"
#include "editor/frame/work.h"
#include "generator/town/generate.h"
#include "shared/base/i18n.h"
#include "shared/draw/quarter-painter.h"

enum {
    SIDE_METRES = 200
};

#define ODD_TYPE_SAMPLE (odd_sample_get_type())
G_DECLARE_FINAL_TYPE(OddSample, odd_sample, ODD, SAMPLE, AdwBin)

typedef struct {
    OddView view;
    OddTown *town; /* the last that could be built, or NULL */
} SampleView;

struct _OddSample {
    AdwBin parent_instance;
    OddCanvas *canvas;
    GtkLabel *caption;

    OddDocument *document;
    SampleView shown;
    OddTool tool;
    guint seed;
    GCancellable *building; /* or NULL */
};

G_DEFINE_FINAL_TYPE(OddSample, odd_sample, ADW_TYPE_BIN)

/* The view */

static OddFraming frame(OddView *view)
{
    return (OddFraming){{.max = {SIDE_METRES, SIDE_METRES}}, {9, 9}, {9, 9}, 10, 40};
}

static void paint(OddView *view, cairo_t *cr, bool dark)
{
    const OddTown *town = ((SampleView *)view)->town;
    if (town)
        odd_paint_quarter(cr, town, NULL, 0, ODD_LAYERS_SCENERY);
}

static void paint_marks(OddView *view, cairo_t *cr, const OddGesture *gesture)
{
}

static const char *cursor(OddTool *tool)
{
    return NULL;
}

/* Building */

typedef struct {
    GBytes *text;
    guint seed;
    OddTown *town;
} Building;

static void building_free(void *data)
{
    Building *building = data;
    g_bytes_unref(building->text);
    g_clear_pointer(&building->town, odd_town_free);
    g_free(building);
}

static bool build(void *data, OddWork *work, GError **error)
{
    Building *building = data;
    g_autoptr(OddStyle) style = odd_style_read(building->text, "", NULL, NULL);
    if (!style)
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("The sample waits until the problems are mended."));
    OddTownOptions options = odd_town_options_default();
    options.quarters = 2;
    options.doors = 0;
    options.style = style;
    options.quarter_size[0] = options.quarter_size[1] = SIDE_METRES;
    building->town = odd_town_generate(building->seed, &options,
                                       &(OddGenerateControl){1, odd_work_cancellable(work)}, error);
    return building->town;
}

static char *describe(const OddTown *town, guint seed)
{
    guint count = 0;
    ODD_EACH (const OddSolid, solid, odd_town_quarter(town, 0)->solids)
        count += solid->kind == ODD_SOLID_BUILDING;
    return g_strdup_printf(
        P_("Seed %u · %d m wide · %u building", "Seed %u · %d m wide · %u buildings", count), seed,
        SIDE_METRES, count);
}

static void on_built(void *owner, void *data, const GError *error)
{
    OddSample *self = owner;
    Building *building = data;
    g_autofree char *caption = error ? NULL : describe(building->town, building->seed);
    gtk_label_set_text(self->caption, error ? error->message : caption);
    gtk_widget_set_opacity(GTK_WIDGET(self->canvas), error ? 0.4 : 1);
    if (error)
        return;
    g_clear_pointer(&self->shown.town, odd_town_free);
    self->shown.town = g_steal_pointer(&building->town);
    odd_canvas_repaint(self->canvas);
}

static void rebuild(OddSample *self)
{
    static const OddWorkType type = {build, on_built, building_free};
    if (!gtk_widget_get_root(GTK_WIDGET(self)))
        return;
    g_cancellable_cancel(self->building);
    Building building = {g_bytes_ref(odd_form_document_content(self->document)->text), self->seed};
    g_set_object(&self->building, odd_work_start(self, _("Building the sample"), &type,
                                                 g_memdup2(&building, sizeof building)));
}

static void next_seed(const OddActionContext *context)
{
    OddSample *self = context->data;
    self->seed++;
    rebuild(self);
}

/* The class */

static void odd_sample_dispose(GObject *object)
{
    OddSample *self = ODD_SAMPLE(object);
    if (adw_bin_get_child(ADW_BIN(self)))
        odd_canvas_set_view(self->canvas, NULL);
    g_clear_object(&self->building);
    g_clear_pointer(&self->shown.town, odd_town_free);
    G_OBJECT_CLASS(odd_sample_parent_class)->dispose(object);
}

static void odd_sample_class_init(OddSampleClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_sample_dispose;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/forms/sample.ui");
    gtk_widget_class_bind_template_child(widget_class, OddSample, canvas);
    gtk_widget_class_bind_template_child(widget_class, OddSample, caption);
}

static void odd_sample_init(OddSample *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

GtkWidget *odd_sample_new(OddPage *page)
{
    static const OddViewType view_type = {
        .frame = frame, .paint = paint, .paint_marks = paint_marks};
    static const OddToolType tool_type = {.cursor = cursor};
    static const OddAction actions[] = {
        {"next-sample", N_("Another Sample"), "<Control>r", next_seed},
    };
    static const OddActionTable table = ODD_ACTION_TABLE(N_("Style"), actions);
    OddSample *self = g_object_new(ODD_TYPE_SAMPLE, NULL);
    self->document = odd_page_document(page);
    self->seed = 1;
    self->tool = (OddTool){&tool_type, self->document};
    self->shown.view = (OddView){&view_type, &self->tool, &self->tool};
    odd_canvas_set_view(self->canvas, &self->shown.view);
    odd_page_add_actions(page, &table, self);
    g_signal_connect_object(self->document, "changed", G_CALLBACK(rebuild), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect(self, "notify::root", G_CALLBACK(rebuild), NULL);
    return GTK_WIDGET(self);
}
