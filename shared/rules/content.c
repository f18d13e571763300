#include "shared/rules/content.h"

#include "shared/base/i18n.h"
#include "shared/base/limits.h"
#include "shared/base/parse.h"
#include "shared/rules/model-files.h"
#include "shared/rules/rule-xml.h"
#include "shared/rules/sound-file.h"

/* In metres. */
#define USUAL_GUN_LENGTH 0.8
#define LONGEST_PISTOL 0.4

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

static const char *const figure_names[] = {
    [ODD_FIGURE_WALKER] = "walker",
    [ODD_FIGURE_GUARD] = "guard",
    [ODD_FIGURE_LEADER] = "leader",
    [ODD_FIGURE_FLAG] = "flag",
    [ODD_FIGURE_GUN_BOX] = "gun-box",
    [ODD_FIGURE_HEAL_BOX] = "heal-box",
    NULL,
};

static const char *const built_in_titles[] = {
    N_("Fists"), N_("Pistol"), N_("Shotgun"), N_("AK47"), N_("Sniper rifle"), NULL,
};

static const OddGunContent unlisted_gun = {
    .model = ODD_HELD_PISTOL,
    .shot = {ODD_CLIP_PISTOL, .volume = 0.8, .reach = 200},
};

static const OddField gun_attributes[] = {
    ODD_ATTRIBUTE("name", OddGunContent, name, NAME, .unique = true,
                  ODD_TEXTS(N_("Name"), N_("What guns.xml calls it.")), .initial = "gun"),
    ODD_ATTRIBUTE("title", OddGunContent, title, NAME,
                  ODD_TEXTS(N_("Title"), N_("What players read.")), .initial = "Gun"),
    ODD_ATTRIBUTE(
        "model", OddGunContent, file, NAME, .optional = false, .choices = held_gun_names,
        ODD_TEXTS(N_("Model"),
                  N_("A built-in model, or a glTF or OBJ file by its path from the rules folder.")),
        .initial = "pistol"),
    ODD_ATTRIBUTE("length", OddGunContent, length, NUMBER, .min = 0.1, .max = 2, .optional = true,
                  ODD_TEXTS(N_("Length"), N_("What a model from a file is scaled to.")),
                  .unit = "m", .initial = G_STRINGIFY(USUAL_GUN_LENGTH)),
    ODD_ATTRIBUTE(
        "sound", OddGunContent, shot.file, NAME, .optional = false, .choices = clip_names,
        ODD_TEXTS(N_("Sound"),
                  N_("A built-in sound, or a WAV or Ogg file by its path from the rules folder.")),
        .initial = "pistol"),
    ODD_ATTRIBUTE("volume", OddGunContent, shot.volume, NUMBER, .max = 1,
                  ODD_TEXTS(N_("Volume"), N_("How loud it is.")), .initial = "0.8"),
    ODD_ATTRIBUTE("reach", OddGunContent, shot.reach, NUMBER, .min = 1,
                  .max = ODD_MAX_QUARTER_METRES,
                  ODD_TEXTS(N_("Reach"), N_("The distance at which a shot has faded away.")),
                  .unit = "m", .initial = "200"),
    {0},
};

static const OddField cue_attributes[] = {
    ODD_ATTRIBUTE(
        "sound", OddSoundContent, file, NAME, .optional = false, .choices = clip_names,
        ODD_TEXTS(N_("Sound"),
                  N_("A built-in sound, or a WAV or Ogg file by its path from the rules folder.")),
        .initial = "pistol"),
    ODD_ATTRIBUTE("volume", OddSoundContent, volume, NUMBER, .max = 1,
                  ODD_TEXTS(N_("Volume"), N_("How loud it is.")), .initial = "0.8"),
    ODD_ATTRIBUTE("reach", OddSoundContent, reach, NUMBER, .min = 1, .max = ODD_MAX_QUARTER_METRES,
                  .optional = true,
                  ODD_TEXTS(N_("Reach"),
                            N_("Where it has faded away: in metres, or in pixels outside the view "
                               "of a lane map. Left empty, it is heard alike everywhere."))),
    {0},
};

static const OddField look_attributes[] = {
    ODD_ATTRIBUTE("name", OddLookContent, name, NAME, .unique = true,
                  ODD_TEXTS(N_("Name"), N_("What solids and styles call it.")), .initial = "look"),
    ODD_ATTRIBUTE(
        "model", OddLookContent, file, NAME, .optional = false, .choices = odd_look_names,
        ODD_TEXTS(N_("Model"),
                  N_("A built-in model, or a glTF or OBJ file by its path from the rules folder.")),
        .initial = "house"),
    ODD_ATTRIBUTE(
        "like", OddLookContent, model, CHOICE, .choices = odd_look_names, .optional = true,
        ODD_TEXTS(
            N_("Like"),
            N_("For a model from a file: the built-in one whose size a new solid starts from."))),
    {0},
};

static const OddField figure_attributes[] = {
    ODD_ATTRIBUTE("name", OddFigureContent, name, NAME, .unique = true, .choices = figure_names,
                  ODD_TEXTS(N_("Name"), N_("The figure that it replaces."))),
    ODD_ATTRIBUTE(
        "model", OddFigureContent, file, NAME,
        ODD_TEXTS(N_("Model"), N_("A glTF or OBJ file, by its path from the rules folder.")),
        .initial = "figure.glb"),
    {0},
};

static bool choose(const xmlNode *element, const char *key, const char *text,
                   const char *const *choices, int *index, GError **error)
{
    g_autoptr(GError) cause = NULL;
    return odd_parse_choice(key, text, choices, index, &cause) ||
           odd_xml_fail(element, error, ODD_ERROR_INVALID, "%s", cause->message);
}

static bool take_model(const xmlNode *element, const OddRuleSet *set, const char *file,
                       GError **error)
{
    g_autoptr(GError) cause = NULL;
    return !set || odd_model_files_take(set, file, &cause) ||
           odd_xml_fail(element, error, ODD_ERROR_INVALID, "model: %s", cause->message);
}

/* A `model` or a `sound` is first read as a file. One with no dot is built in. */
static bool is_built_in(const char *name)
{
    return !strchr(name, '.');
}

static bool complete_sound(const xmlNode *element, void *record, const OddRuleSet *set,
                           GError **error)
{
    OddSoundContent *sound = record;
    if (is_built_in(sound->file))
        return choose(element, "sound", g_steal_pointer(&sound->file), clip_names,
                      (int *)&sound->clip, error);
    g_autoptr(GError) cause = NULL;
    return !set || odd_sound_file_take(set, sound->file, &cause) ||
           odd_xml_fail(element, error, ODD_ERROR_INVALID, "sound: %s", cause->message);
}

static bool complete_gun(const xmlNode *element, void *record, const OddRuleSet *set,
                         GError **error)
{
    OddGunContent *gun = record;
    if (!complete_sound(element, &gun->shot, set, error))
        return false;
    if (is_built_in(gun->file))
        return choose(element, "model", g_steal_pointer(&gun->file), held_gun_names,
                      (int *)&gun->model, error);
    if (gun->length == 0)
        gun->length = USUAL_GUN_LENGTH;
    gun->model = gun->length > LONGEST_PISTOL ? ODD_HELD_RIFLE : ODD_HELD_PISTOL;
    return take_model(element, set, gun->file, error);
}

static bool complete_look(const xmlNode *element, void *record, const OddRuleSet *set,
                          GError **error)
{
    OddLookContent *look = record;
    if (is_built_in(look->file))
        return choose(element, "model", g_steal_pointer(&look->file), odd_look_names,
                      (int *)&look->model, error);
    int replaced = odd_look_find(look->name);
    if (!odd_xml_attribute(element, "like"))
        look->model = replaced < 0 ? ODD_LOOK_HOUSE : (OddLook)replaced;
    return take_model(element, set, look->file, error);
}

static bool complete_figure(const xmlNode *element, void *record, const OddRuleSet *set,
                            GError **error)
{
    OddFigureContent *figure = record;
    return choose(element, "name", figure->name, figure_names, (int *)&figure->kind, error) &&
           take_model(element, set, figure->file, error);
}

static const OddField gun_entry = {
    .type = ODD_FIELD_RECORD, .fields = gun_attributes, .title = N_("Gun")};
static const OddField cue_entry = {.type = ODD_FIELD_RECORD, .fields = cue_attributes};
static const OddField look_entry = {
    .type = ODD_FIELD_RECORD, .fields = look_attributes, .title = N_("Look")};
static const OddField figure_entry = {
    .type = ODD_FIELD_RECORD, .fields = figure_attributes, .title = N_("Figure")};

static const OddField elements[] = {
    ODD_ATTRIBUTE(
        "gun", OddContent, guns, LIST, .max = ODD_MAX_GUN_CONTENTS, .fields = &gun_entry,
        .size = sizeof(OddGunContent),
        ODD_ELEMENT(offsetof(OddContent, n_guns), .complete = complete_gun),
        ODD_TEXTS(N_("Guns"), N_("A gun that is not listed here looks and sounds like a pistol."))),
    ODD_ATTRIBUTE("cue", OddContent, cues, MAP, .choices = cue_names, .fields = &cue_entry,
                  .size = sizeof(OddSoundContent), ODD_ELEMENT(.complete = complete_sound),
                  ODD_TEXTS(N_("Sounds"), N_("Every other occasion for a sound."))),
    ODD_ATTRIBUTE(
        "look", OddContent, looks, LIST, .max = ODD_MAX_LOOK_CONTENTS, .fields = &look_entry,
        .size = sizeof(OddLookContent),
        ODD_ELEMENT(offsetof(OddContent, n_looks), .complete = complete_look),
        ODD_TEXTS(N_("Looks"), N_("A solid with one of these looks is drawn as its model."))),
    ODD_ATTRIBUTE("figure", OddContent, figures, LIST, .max = ODD_N_FIGURE_KINDS,
                  .fields = &figure_entry, .size = sizeof(OddFigureContent),
                  ODD_ELEMENT(offsetof(OddContent, n_figures), .complete = complete_figure),
                  ODD_TEXTS(N_("Figures"), N_("Models of your own for people, flags and boxes."))),
    {0},
};

static const OddField content_record = {
    .type = ODD_FIELD_RECORD,
    .fields = elements,
    .size = sizeof(OddContent),
    ODD_TEXTS(N_("Looks and Sounds"), N_("The looks of buildings, props and figures"))};

const OddRuleFormat odd_content_format = {"content.xml", "content", &content_record,
                                          odd_rule_xml_check};

bool odd_content_read(const OddRuleSet *set, OddContent *content, GError **error)
{
    OddContent read = {0};
    if (!odd_rule_xml_read(set, &odd_content_format, set, &read, error))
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

/* With no look at the files that it names. A content.xml with a mistake gives the default. */
static OddContent read_without_assets(const OddRuleSet *set)
{
    OddContent content = {0};
    return odd_rule_xml_read(set, &odd_content_format, NULL, &content, NULL)
               ? content
               : odd_content_default();
}

static void salvage_guns(OddContent *content, const OddContent *usual, const OddRuleSet *set,
                         OddModelTest has_model, OddSoundTest has_sound)
{
    for (OddGunContent *gun = content->guns; gun < content->guns + content->n_guns; gun++) {
        if (gun->shot.file && !has_sound(set, gun->shot.file))
            gun->shot = odd_content_gun(usual, gun->name).shot;
        if (gun->file && !has_model(set, gun->file, ODD_MODEL_OF_FIGURE))
            gun->file = NULL;
    }
}

OddContent odd_content_salvage(const OddRuleSet *set, OddModelTest has_model,
                               OddSoundTest has_sound)
{
    OddContent content = read_without_assets(set), usual = odd_content_default();
    salvage_guns(&content, &usual, set, has_model, has_sound);
    for (OddCue cue = 0; cue < ODD_N_CUES; cue++)
        if (content.cues[cue].file && !has_sound(set, content.cues[cue].file))
            content.cues[cue] = usual.cues[cue];
    for (OddLookContent *look = content.looks; look < content.looks + content.n_looks; look++)
        if (look->file && !has_model(set, look->file, ODD_MODEL_OF_LOOK))
            look->file = NULL;
    guint kept = 0;
    for (guint i = 0; i < content.n_figures; i++)
        if (has_model(set, content.figures[i].file, ODD_MODEL_OF_FIGURE))
            content.figures[kept++] = content.figures[i];
    content.n_figures = kept;
    return content;
}

static void list_once(GPtrArray *files, const char *file)
{
    if (file && !g_ptr_array_find(files, file, NULL))
        g_ptr_array_add(files, (void *)file);
}

GPtrArray *odd_content_sound_files(const OddContent *content)
{
    GPtrArray *files = g_ptr_array_new();
    for (guint i = 0; i < content->n_guns; i++)
        list_once(files, content->guns[i].shot.file);
    for (OddCue cue = 0; cue < ODD_N_CUES; cue++)
        list_once(files, content->cues[cue].file);
    return files;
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
