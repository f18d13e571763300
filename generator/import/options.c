#include "generator/import/options.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"

#define USUAL_SIDE 180.0

OddImportOptions odd_import_options_default(void)
{
    return (OddImportOptions){.seed = 1, .topology = ODD_TOPOLOGY_GRID};
}

static bool is_side(int metres)
{
    return metres >= ODD_MIN_IMPORT_SIDE && metres <= ODD_MAX_QUARTER_METRES;
}

bool odd_import_options_check(const OddImportOptions *options, GError **error)
{
    if (options->topology == ODD_TOPOLOGY_RING || options->topology == ODD_TOPOLOGY_TREE)
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("The topology of a real place must be grid, torus, klein or classic"));
    const int *size = options->quarter_size;
    if ((size[0] || size[1]) && !(is_side(size[0]) && is_side(size[1])))
        return odd_fail(error, ODD_ERROR_USAGE,
                        _("An imported quarter's side must be from %d to %d m"),
                        ODD_MIN_IMPORT_SIDE, ODD_MAX_QUARTER_METRES);
    OddTownOptions common = odd_town_options_default();
    common.mirrors = options->mirrors;
    return odd_town_options_check(&common, error);
}

static guint count_parts(double extent, int most)
{
    return (guint)fmax(1, most ? ceil(extent / most) : round(extent / USUAL_SIDE));
}

void odd_import_divide(OddVec size, const OddImportOptions *options, guint *columns, guint *rows)
{
    *columns = count_parts(size.x, options->quarter_size[0]);
    *rows = count_parts(size.y, options->quarter_size[1]);
    if (*columns == 1 && *rows == 1)
        *(size.x >= size.y ? columns : rows) = ODD_MIN_QUARTERS;
}

guint odd_import_count_quarters(OddVec size, const OddImportOptions *options)
{
    guint columns;
    guint rows;
    odd_import_divide(size, options, &columns, &rows);
    return (guint)MIN((guint64)columns * rows, G_MAXUINT);
}
