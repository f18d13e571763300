#include "shared/rules/content.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/rules/rule-xml.h"

static const char *const clip_names[] = {
    "none",   "punch",   "pistol", "shotgun", "rifle", "long-rifle", "step",  "tick",    "thud",
    "fall",   "shimmer", "chime",  "reload",  "crash", "fanfare",    "alarm", "triumph", "lament",
    "cannon", "rocket",  "blast",  "rumble",  "coins", "buzz",       NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(clip_names) == ODD_N_CLIPS + 1);

static const char *const cue_names[] = {
    "step",          "hit",        "hit-scored",    "death",    "arrival",
    "heal-pickup",   "gun-pickup", "box-shot",      "capture",  "enemy-capture",
    "victory",       "defeat",     "cannon",        "rocket",   "gunfire",
    "impact",        "unit-lost",  "building-lost", "purchase", "refusal",
    "base-attacked", NULL,
};
G_STATIC_ASSERT(G_N_ELEMENTS(cue_names) == ODD_N_CUES + 1);

static const char *const held_gun_names[] = {
    [ODD_HELD_NOTHING] = "none",    [ODD_HELD_PISTOL] = "pistol",
    [ODD_HELD_RIFLE] = "rifle",     [ODD_HELD_LONG_RIFLE] = "long-rifle",
    [ODD_HELD_SHOTGUN] = "shotgun", NULL,
};

static const char *const built_in_titles[] = {
    N_("Fists"), N_("Pistol"), N_("Shotgun"), N_("AK47"), N_("Sniper rifle"), NULL,
};

static const OddGunContent unlisted_gun = {
    .model = ODD_HELD_PISTOL,
    .shot = {ODD_CLIP_PISTOL, .volume = 0.8, .reach = 200},
};

static const OddField gun_attributes[] = {
    ODD_ATTRIBUTE("title", OddGunContent, title, NAME, .optional = false),
    ODD_ATTRIBUTE("model", OddGunContent, model, CHOICE, .choices = held_gun_names),
    ODD_ATTRIBUTE("sound", OddGunContent, shot.clip, CHOICE, .choices = clip_names),
    ODD_ATTRIBUTE("volume", OddGunContent, shot.volume, NUMBER, .max = 1),
    ODD_ATTRIBUTE("reach", OddGunContent, shot.reach, NUMBER, .min = 1,
                  .max = ODD_MAX_QUARTER_METRES),
    {0},
};

static const OddField cue_attributes[] = {
    ODD_ATTRIBUTE("sound", OddSoundContent, clip, CHOICE, .choices = clip_names),
    ODD_ATTRIBUTE("volume", OddSoundContent, volume, NUMBER, .max = 1),
    ODD_ATTRIBUTE("reach", OddSoundContent, reach, NUMBER, .min = 1, .max = ODD_MAX_QUARTER_METRES,
                  .optional = true),
    {0},
};

static const OddField look_attributes[] = {
    ODD_ATTRIBUTE("model", OddLookContent, model, CHOICE, .choices = odd_look_names),
    {0},
};

static const OddRuleElement elements[] = {
    {"gun", gun_attributes, offsetof(OddContent, guns), sizeof(OddGunContent),
     .capacity = ODD_MAX_GUN_CONTENTS, .count_offset = offsetof(OddContent, n_guns)},
    {"cue", cue_attributes, offsetof(OddContent, cues), sizeof(OddSoundContent), cue_names},
    {"look", look_attributes, offsetof(OddContent, looks), sizeof(OddLookContent),
     .capacity = ODD_MAX_LOOK_CONTENTS, .count_offset = offsetof(OddContent, n_looks)},
    {0},
};

static const OddRuleFormat format = {"content.xml", "content", 1, elements};

bool odd_content_read(const OddRuleSet *set, OddContent *content, GError **error)
{
    OddContent read = {0};
    if (!odd_rule_xml_read(set, &format, &read, error))
        return false;
    *content = read;
    return true;
}

OddContent odd_content_default(void)
{
    OddContent content = {0};
    g_autoptr(GError) error = NULL;
    g_autoptr(OddRuleSet) set = odd_rule_set_open(NULL, NULL, NULL, NULL);
    odd_content_read(set, &content, &error);
    g_assert_no_error(error);
    return content;
}

OddGunContent odd_content_gun(const OddContent *content, const char *name)
{
    OddGunContent gun = unlisted_gun;
    gun.name = gun.title = name;
    for (guint i = 0; i < content->n_guns; i++)
        if (g_str_equal(content->guns[i].name, name))
            gun = content->guns[i];
    if (g_strv_contains(built_in_titles, gun.title))
        gun.title = _(gun.title);
    return gun;
}

const char *odd_content_model(const OddContent *content, const char *look)
{
    for (guint i = 0; look && i < content->n_looks; i++)
        if (g_str_equal(content->looks[i].name, look))
            return g_intern_static_string(odd_look_names[content->looks[i].model]);
    return look;
}

OddTown *odd_content_dress_town(const OddContent *content, const OddTown *town)
{
    OddTown *dressed = odd_town_copy(town);
    for (guint i = 0; i < town->quarters->len; i++) {
        const GArray *solids = odd_town_quarter(town, i)->solids;
        for (guint k = 0; k < solids->len; k++) {
            const char *look = g_array_index(solids, OddSolid, k).look;
            const char *model = odd_content_model(content, look);
            if (model != look)
                g_array_index(odd_town_edit_quarter(dressed, i)->solids, OddSolid, k).look = model;
        }
    }
    return dressed;
}
