#include "shared/balance/forfeit.h"

#include "shared/base/i18n.h"
#include "shared/base/terminal.h"

const OddField odd_forfeit_fields[] = {
    ODD_FIELD(OddForfeit, cause, TEXT),
    {"stderr", ODD_FIELD_TEXT, offsetof(OddForfeit, log)},
    {0},
};

void odd_forfeit_clear(OddForfeit *forfeit)
{
    g_clear_pointer(&forfeit->cause, g_free);
    g_clear_pointer(&forfeit->log, g_free);
}

char *odd_forfeit_describe(const OddForfeit *forfeit, OddSide side, const char *player)
{
    GString *text = g_string_new(NULL);
    g_autofree char *who = odd_printable_name(player), *why = odd_printable_name(forfeit->cause);
    g_string_printf(text, _("%s (%s) forfeits: %s"), odd_side_title(side), who, why);
    if (!*forfeit->log)
        return g_string_free(text, FALSE);
    g_string_append_printf(text, "\n%s", _("Its standard error ends:"));
    g_auto(GStrv) lines = g_strsplit(forfeit->log, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "\n  %s", *line);
    return g_string_free(text, FALSE);
}
