/* How things look and sound, from content.xml. Nothing here changes a match. Names are interned. */
#pragma once

#include "shared/mesh/figure.h"
#include "shared/rules/rule-set.h"
#include "shared/town/look.h"

enum {
    ODD_MAX_GUN_CONTENTS = 64,
    ODD_MAX_LOOK_CONTENTS = 256,
};

/* The built-in sounds. */
typedef enum {
    ODD_CLIP_NONE,
    ODD_CLIP_PUNCH,
    ODD_CLIP_PISTOL,
    ODD_CLIP_SHOTGUN,
    ODD_CLIP_RIFLE,
    ODD_CLIP_LONG_RIFLE,
    ODD_CLIP_STEP,
    ODD_CLIP_TICK,
    ODD_CLIP_THUD,
    ODD_CLIP_FALL,
    ODD_CLIP_SHIMMER,
    ODD_CLIP_CHIME,
    ODD_CLIP_RELOAD,
    ODD_CLIP_CRASH,
    ODD_CLIP_FANFARE,
    ODD_CLIP_ALARM,
    ODD_CLIP_TRIUMPH,
    ODD_CLIP_LAMENT,
    ODD_CLIP_CANNON,
    ODD_CLIP_ROCKET,
    ODD_CLIP_BLAST,
    ODD_CLIP_RUMBLE,
    ODD_CLIP_COINS,
    ODD_CLIP_BUZZ,
    ODD_N_CLIPS,
} OddClip;

/* The occasions for a sound, apart from the shots of a town's guns. */
typedef enum {
    ODD_CUE_STEP,
    ODD_CUE_HIT,
    ODD_CUE_HIT_SCORED, /* the player's own shot has hit */
    ODD_CUE_DEATH,
    ODD_CUE_ARRIVAL,
    ODD_CUE_HEAL_PICKUP,
    ODD_CUE_GUN_PICKUP,
    ODD_CUE_BOX_SHOT,
    ODD_CUE_CAPTURE,
    ODD_CUE_ENEMY_CAPTURE,
    ODD_CUE_VICTORY,
    ODD_CUE_DEFEAT,
    /* The rest are a lane map's. */
    ODD_CUE_CANNON,
    ODD_CUE_ROCKET,
    ODD_CUE_GUNFIRE,
    ODD_CUE_IMPACT,
    ODD_CUE_UNIT_LOST,
    ODD_CUE_BUILDING_LOST,
    ODD_CUE_PURCHASE,
    ODD_CUE_REFUSAL,
    ODD_CUE_BASE_ATTACKED,
    ODD_N_CUES,
} OddCue;

typedef struct {
    OddClip clip;
    double volume; /* from 0 to 1 */
    double reach;  /* metres, or pixels outside the view of a lane map, at which it has faded away;
                    * 0 if it is heard alike everywhere */
    const char *file; /* of a modder's recording, from the rules folder, with no clip; or NULL */
} OddSoundContent;

typedef struct {
    const char *name;
    const char *title; /* for people to read */
    OddHeldGun model;  /* with a file, one that is held alike */
    const char *file;  /* of a modder's model, from the rules folder; or NULL */
    double length;     /* of that, in metres */
    OddSoundContent shot;
} OddGunContent;

typedef struct {
    const char *name;
    OddLook model;    /* with a file, the one whose kind and size suit a new solid */
    const char *file; /* or NULL */
} OddLookContent;

typedef struct {
    const char *name;
    OddFigureKind kind;
    const char *file;
} OddFigureContent;

/* A plain value. */
typedef struct {
    guint n_guns, n_looks, n_figures;
    OddGunContent guns[ODD_MAX_GUN_CONTENTS];
    OddLookContent looks[ODD_MAX_LOOK_CONTENTS];
    OddFigureContent figures[ODD_N_FIGURE_KINDS];
    OddSoundContent cues[ODD_N_CUES];
} OddContent;

/* The embedded content. */
OddContent odd_content_default(void);

/* It takes the files of models and sounds as assets of the set, and does not decode them. An error
 * gives the file, the line and the cause, and leaves `content` alone. */
bool odd_content_read(const OddRuleSet *set, OddContent *content, GError **error);

/* Each has its own limit of triangles. A gun counts as a figure. */
typedef enum {
    ODD_MODEL_OF_LOOK,
    ODD_MODEL_OF_FIGURE,
} OddModelUse;

/* Each says whether the asset of that name will do. */
typedef bool (*OddModelTest)(const OddRuleSet *set, const char *name, OddModelUse use);
typedef bool (*OddSoundTest)(const OddRuleSet *set, const char *name);

/* It never fails: a built-in model or sound takes the place of each file that will not do, and the
 * default content that of a content.xml with a mistake. */
OddContent odd_content_salvage(const OddRuleSet *set, OddModelTest has_model,
                               OddSoundTest has_sound);

/* The interned names of the sounds' files, each once. */
GPtrArray *odd_content_sound_files(const OddContent *content);

/* A built-in title comes translated. A gun that is not listed has its name for a title, and looks
 * and sounds like a pistol. */
OddGunContent odd_content_gun(const OddContent *content, const char *name);

/* The name of the built-in model that a look is listed with or like, else `look` itself, which may
 * be NULL. */
const char *odd_content_model(const OddContent *content, const char *look);
