#include "editor/frame/notice.h"

/* A longer message takes longer to read. */
enum {
    LEAST_MILLISECONDS = 3000,
    MILLISECONDS_A_LETTER = 40,
};

struct _OddNotice {
    AdwBin parent_instance;
    GtkRevealer *revealer;
    GtkLabel *label;
    guint timer;
};

G_DEFINE_FINAL_TYPE(OddNotice, odd_notice, ADW_TYPE_BIN)

static void fade(void *data)
{
    OddNotice *self = data;
    self->timer = 0;
    gtk_revealer_set_reveal_child(self->revealer, FALSE);
}

void odd_notice_show(OddNotice *self, const char *message)
{
    guint letters = (guint)g_utf8_strlen(message, -1);
    gtk_label_set_text(self->label, message);
    gtk_revealer_set_reveal_child(self->revealer, TRUE);
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer =
        g_timeout_add_once(LEAST_MILLISECONDS + letters * MILLISECONDS_A_LETTER, fade, self);
}

static void odd_notice_dispose(GObject *object)
{
    g_clear_handle_id(&ODD_NOTICE(object)->timer, g_source_remove);
    G_OBJECT_CLASS(odd_notice_parent_class)->dispose(object);
}

static void odd_notice_class_init(OddNoticeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = odd_notice_dispose;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/oddtown/Editor/frame/notice.ui");
    gtk_widget_class_bind_template_child(widget_class, OddNotice, revealer);
    gtk_widget_class_bind_template_child(widget_class, OddNotice, label);
}

static void odd_notice_init(OddNotice *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
