#include "shared/balance/proposal.h"

#include "shared/base/i18n.h"

/* So that a score just on the margin is within it. */
#define ROUNDING 1e-9

static const char *const outcome_names[] = {
    [ODD_PROPOSAL_EVEN] = "even",         [ODD_PROPOSAL_BETTER] = "better",
    [ODD_PROPOSAL_NEEDLESS] = "needless", [ODD_PROPOSAL_NOTHING] = "nothing",
    [ODD_PROPOSAL_PINNED] = "pinned",     NULL,
};

#define COUNT(Struct, member) ODD_FIELD(Struct, member, INT, .max = G_MAXINT32)

static const OddField count_fields[] = {
    COUNT(OddFreshCount, blue_wins),
    COUNT(OddFreshCount, yellow_wins),
    COUNT(OddFreshCount, draws),
    COUNT(OddFreshCount, stopped),
    {0},
};

static const OddField move_element[] = {{.type = ODD_FIELD_RECORD, .fields = odd_move_fields}};

static const OddField fields[] = {
    ODD_FIELD(OddProposal, outcome, CHOICE, .choices = outcome_names),
    ODD_FIELD(OddProposal, moves, LIST, .max = G_MAXINT32, .fields = move_element,
              .size = sizeof(OddMove)),
    ODD_FIELD(OddProposal, before, RECORD, .fields = count_fields),
    ODD_FIELD(OddProposal, after, RECORD, .fields = count_fields),
    COUNT(OddProposal, tried),
    COUNT(OddProposal, searched),
    {0},
};

void odd_proposal_clear(OddProposal *proposal)
{
    g_clear_pointer(&proposal->moves, g_array_unref);
}

OddFreshCount odd_fresh_count(const OddTally *tally)
{
    return (OddFreshCount){(gint32)tally->wins[ODD_BLUE], (gint32)tally->wins[ODD_YELLOW],
                           (gint32)tally->draws, (gint32)tally->stopped};
}

guint odd_fresh_matches(OddFreshCount count)
{
    return count.blue_wins + count.yellow_wins + count.draws;
}

OddFairness odd_fresh_fairness(OddFreshCount count)
{
    return odd_fairness_of(&(OddTally){odd_fresh_matches(count),
                                       {count.blue_wins, count.yellow_wins},
                                       count.draws,
                                       .stopped = count.stopped});
}

OddProposalOutcome odd_proposal_judge(OddFreshCount before, OddFreshCount after)
{
    OddFairness old = odd_fresh_fairness(before);
    double old_lead = fabs(old.score - 0.5);
    if (odd_fresh_matches(after) > 0) {
        OddFairness changed = odd_fresh_fairness(after);
        double lead = fabs(changed.score - 0.5);
        if (lead < old_lead && lead <= ODD_AIM_MARGIN + ROUNDING)
            return ODD_PROPOSAL_EVEN;
        /* A lead that has only changed sides differs too, so both are taken as blue's. */
        OddFairness leads[] = {
            {.score = 0.5 + old_lead,
             odd_wilson_interval_around(0.5 + old_lead, odd_fresh_matches(before))},
            {.score = 0.5 + lead, odd_wilson_interval_around(0.5 + lead, odd_fresh_matches(after))},
        };
        if (lead < old_lead && odd_fairness_differs(&leads[0], &leads[1]))
            return ODD_PROPOSAL_BETTER;
    }
    return old_lead <= ODD_AIM_MARGIN + ROUNDING ? ODD_PROPOSAL_NEEDLESS : ODD_PROPOSAL_NOTHING;
}

const char *odd_proposal_heading(const OddProposal *proposal)
{
    static const char *const headings[] = {
        [ODD_PROPOSAL_EVEN] = N_("This change evens it out"),
        [ODD_PROPOSAL_BETTER] = N_("This change helps, but not enough"),
        [ODD_PROPOSAL_NEEDLESS] = N_("It is too nearly even to improve"),
        [ODD_PROPOSAL_NOTHING] = N_("No change was found that helps"),
        [ODD_PROPOSAL_PINNED] = N_("There is nothing to move"),
    };
    return _(headings[proposal->outcome]);
}

static char *describe_score(OddFreshCount count)
{
    OddFairness fairness = odd_fresh_fairness(count);
    return g_strdup_printf(_("%.0f%% (%.0f–%.0f%%)"), 100 * fairness.score,
                           100 * fairness.interval.low, 100 * fairness.interval.high);
}

char *odd_proposal_reason(const OddProposal *proposal)
{
    if (proposal->outcome == ODD_PROPOSAL_PINNED)
        return g_strdup(_("Only starts, gun boxes and towers that are not pinned can be moved, and "
                          "this map has none with anywhere to go."));
    GString *text = g_string_new(NULL);
    guint matches = odd_fresh_matches(proposal->before);
    g_autofree char *before = describe_score(proposal->before);
    g_autofree char *after =
        odd_fresh_matches(proposal->after) ? describe_score(proposal->after) : NULL;
    if (proposal->moves->len)
        g_string_printf(text, _("Blue scores %s before the change, and %s after it."), before,
                        after);
    else if (after)
        g_string_printf(text, _("Blue scores %s, and with the best change that was tried %s."),
                        before, after);
    else
        g_string_printf(text, _("Blue scores %s."), before);
    g_string_append_c(text, ' ');
    g_string_append_printf(text,
                           P_("This is from %u match on a seed that the search never used.",
                              "This is from %u matches on seeds that the search never used.",
                              matches),
                           matches);
    if (proposal->before.stopped || proposal->after.stopped)
        g_string_append_printf(
            text, " %s",
            _("Only matches that are played to their end can show that a map is fair."));
    return g_string_free(text, FALSE);
}

void odd_proposal_write(const OddProposal *proposal, GString *out)
{
    odd_record_write(out, fields, proposal);
    g_string_append_c(out, '\n');
}

bool odd_proposal_read(OddProposal *proposal, GBytes *line, const char *name, GError **error)
{
    g_autoptr(OddJsonReader) reader = odd_json_reader_new(line, name, NULL);
    odd_record_read(reader, fields, proposal);
    return odd_json_reader_finish(reader, error);
}
