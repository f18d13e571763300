#include "shared/assets/assets.h"

#include "shared/assets/recording.h"
#include "shared/base/i18n.h"
#include "shared/draw/image-file.h"
#include "shared/models/models.h"

static bool check_sound(const OddRuleSet *set, const char *name, GError **error)
{
    g_autoptr(OddRecording) recording = odd_recording_load(set, name, error);
    return recording &&
           (!recording->has_gaps ||
            odd_fail(error, ODD_ERROR_SYNTAX, _("%s: the sound is damaged or cut short"),
                     odd_rule_set_file(set, name)->source));
}

static bool check_units(const OddRuleSet *set, const OddUnits *units, GError **error)
{
    for (const OddUnitType *type = units->types; type < units->types + units->n_types; type++) {
        if (!type->image)
            continue;
        const OddRuleFile *file = odd_rule_set_asset(set, type->image, error);
        if (!file || !odd_image_check(file->text, file->source, error))
            return false;
    }
    return true;
}

bool odd_assets_check(const OddRuleSet *set, const OddRules *rules, GError **error)
{
    g_autoptr(GPtrArray) sounds = odd_content_sound_files(&rules->content);
    for (guint i = 0; i < sounds->len; i++)
        if (!check_sound(set, sounds->pdata[i], error))
            return false;
    return check_units(set, &rules->lanes.units, error) &&
           odd_wardrobe_check(set, &rules->content, error);
}

static bool has_sound(const OddRuleSet *set, const char *name)
{
    g_autoptr(OddRecording) recording = odd_recording_load(set, name, NULL);
    return recording;
}

OddContent odd_assets_salvage(const OddRuleSet *set)
{
    return odd_content_salvage(set, odd_model_loads, has_sound);
}
