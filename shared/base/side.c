#include "shared/base/side.h"

#include "shared/base/i18n.h"
#include "shared/base/parse.h"

const char *const odd_side_names[] = {"blue", "yellow", NULL};
const char *const odd_seat_names[] = {"blue", "yellow", "red", "green", NULL};

const char *odd_side_title(OddSide side)
{
    static const char *const titles[] = {N_("Blue"), N_("Yellow"), N_("Red"), N_("Green")};
    return _(titles[side]);
}

/* `named` has a bit for each side that has been read. */
static bool parse_team(const char *option, const char *text, OddTeams *teams, guint *named,
                       GError **error)
{
    g_auto(GStrv) names = g_strsplit(text, "+", -1);
    guint members = 0;
    for (char **name = names; *name; name++) {
        int side = 0;
        if (!odd_parse_choice(option, g_strstrip(*name), odd_seat_names, &side, error))
            return false;
        if (side >= teams->n_seats)
            return odd_fail(error, ODD_ERROR_USAGE, _("%s: nobody plays %s"), option, *name);
        if (*named & (1U << side))
            return odd_fail(error, ODD_ERROR_USAGE, _("%s: %s is named twice"), option, *name);
        *named |= 1U << side;
        members |= 1U << side;
    }
    if (members == (1U << teams->n_seats) - 1)
        return odd_fail(error, ODD_ERROR_USAGE, _("%s: a match needs two teams at least"), option);
    for (int side = 0; side < teams->n_seats; side++)
        if (members & (1U << side))
            teams->of[side] = g_bit_nth_lsf(members, -1);
    return true;
}

bool odd_teams_parse(const char *option, const char *text, int n_seats, OddTeams *teams,
                     GError **error)
{
    *teams = ODD_NO_TEAMS(n_seats);
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ",", -1);
    guint named = 0;
    for (char **part = parts; *part; part++)
        if (!parse_team(option, *part, teams, &named, error))
            return false;
    return true;
}

static char *join_sides(const OddTeams *teams, OddSide team, bool for_people)
{
    GString *text = g_string_new(NULL);
    for (OddSide side = team; side < teams->n_seats; side++) {
        if (teams->of[side] != team)
            continue;
        if (side != team)
            g_string_append(text, for_people ? " + " : "+");
        g_string_append(text, for_people ? odd_side_title(side) : odd_seat_names[side]);
    }
    return g_string_free(text, FALSE);
}

const char *odd_team_name(const OddTeams *teams, OddSide team)
{
    g_autofree char *name = join_sides(teams, team, false);
    return g_intern_string(name);
}

const char *odd_teams_name(const OddTeams *teams)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (OddSide side = ODD_BLUE; side < teams->n_seats; side++)
        if (teams->of[side] == side)
            g_string_append_printf(text, "%s%s", side ? "," : "", odd_team_name(teams, side));
    return g_intern_string(text->str);
}

char *odd_team_title(const OddTeams *teams, OddSide team)
{
    return join_sides(teams, team, true);
}

OddSide odd_team_ahead(const OddTeams *teams, const double scores[ODD_MAX_SEATS])
{
    double sums[ODD_MAX_SEATS] = {0};
    for (OddSide side = ODD_BLUE; side < teams->n_seats; side++)
        sums[teams->of[side]] += scores[side];
    OddSide ahead = ODD_BLUE;
    double best = sums[ODD_BLUE];
    for (OddSide team = ODD_YELLOW; team < teams->n_seats; team++) {
        if (teams->of[team] != team || sums[team] < best)
            continue;
        ahead = sums[team] > best ? team : ODD_NO_SIDE;
        best = sums[team];
    }
    return ahead;
}
