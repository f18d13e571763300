#include "runtime/sim/findings.h"

#include "runtime/sim/report.h"
#include "shared/base/i18n.h"
#include "shared/base/output.h"

void odd_findings_clear(OddFindings *findings)
{
    odd_series_clear(&findings->series);
    g_clear_pointer(&findings->survey, odd_survey_free);
}

static bool are_alike(const OddSurveyGrid *a, const OddSurveyGrid *b)
{
    return a->n_plots == b->n_plots && a->cell == b->cell;
}

bool odd_findings_add(OddFindings *findings, const OddReport *report, GError **error)
{
    g_autoptr(GBytes) text = g_bytes_new_static(report->line->str, report->line->len);
    if (!odd_series_read(&findings->series, text, _("this run"), error))
        return false;
    if (!report->survey)
        return true;
    if (!findings->survey)
        findings->survey = odd_survey_new(&report->survey->grid);
    if (!are_alike(&findings->survey->grid, &report->survey->grid))
        return odd_fail(error, ODD_ERROR_INVALID,
                        _("--survey: the earlier survey is of another map"));
    odd_survey_add(findings->survey, report->survey);
    return true;
}

bool odd_findings_save(const OddFindings *findings, const OddSimOptions *options,
                       const OddArena *arena, const OddProposal *proposal, GError **error)
{
    if (options->survey && !odd_survey_save(findings->survey, options->survey, error))
        return false;
    return !options->report || odd_report_save(arena, &findings->series, findings->survey, proposal,
                                               options->report, error);
}

void odd_print_summary(const OddSimOptions *options, const char *summary)
{
    const char *const paths[] = {options->record, options->trace,  options->report,
                                 options->survey, options->output, options->save};
    bool gives_way = false;
    for (size_t i = 0; i < G_N_ELEMENTS(paths); i++)
        gives_way |= odd_output_is_standard(paths[i]);
    (gives_way ? g_printerr : g_print)("%s", summary);
}
