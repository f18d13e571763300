#include "editor/document/property.h"

#include "shared/base/error.h"
#include "shared/base/i18n.h"

static void clear_property(void *data)
{
    OddProperty *property = data;
    g_free(property->name);
    g_free(property->text);
}

GArray *odd_property_array_new(void)
{
    GArray *properties = g_array_new(false, false, sizeof(OddProperty));
    g_array_set_clear_func(properties, clear_property);
    return properties;
}

const char *odd_property_edit_label(OddPropertyEdit edit)
{
    static const char *const labels[] = {
        [ODD_PROPERTY_SET] = N_("Set Property"),
        [ODD_PROPERTY_RENAME] = N_("Rename Property"),
        [ODD_PROPERTY_RETYPE] = N_("Change Type of Property"),
        [ODD_PROPERTY_REMOVE] = N_("Remove Property"),
    };
    return _(labels[edit.verb]);
}

bool odd_property_require_new_name(const char *name, bool is_taken, GError **error)
{
    if (!*name)
        return odd_fail(error, ODD_ERROR_INVALID, _("A property needs a name."));
    return !is_taken ||
           odd_fail(error, ODD_ERROR_INVALID, _("There is a property “%s” already."), name);
}
