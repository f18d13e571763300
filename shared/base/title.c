#include "shared/base/title.h"

#include "shared/base/i18n.h"

const char *odd_title_of(const OddTitle *titles, const char *name)
{
    for (const OddTitle *each = titles; each->name; each++)
        if (g_str_equal(each->name, name))
            return _(each->title);
    return name;
}
