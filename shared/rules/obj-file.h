/* The statements of a Wavefront OBJ file, and the materials of the MTL files that it names. */
#pragma once

#include "shared/base/colour.h"
#include "shared/rules/rule-set.h"

/* What a material has until its file says otherwise. */
#define ODD_OBJ_GREY ((OddColour){0.6F, 0.6F, 0.6F})

typedef struct {
    OddColour colour;
    const OddRuleFile *texture; /* or NULL */
    double offset[2], scale[2]; /* of the texture's coordinates */
    bool clamped;
    char *texture_name, *mask_name; /* as map_Kd and map_d spell them, or NULL */
} OddObjMaterial;

typedef struct {
    const OddRuleFile *file;
    GHashTable *materials;      /* OddObjMaterial, by name */
    const OddObjMaterial *last; /* the one defined last, or NULL */
    /* The first release overlooked an `mtllib` behind a byte-order mark, so its packs may lack that
     * file. This is the error for such a model of a pack, which still opens; else NULL. */
    GError *fault;
} OddObj;

/* Takes the model and its files as model-files.h says, and borrows from the set. */
OddObj *odd_obj_open(const OddRuleSet *set, const char *name, GError **error);
void odd_obj_free(OddObj *obj);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OddObj, odd_obj_free)

/* `keyword` is in lower case. `rest` has no space around it, and may be changed. */
typedef bool (*OddObjVisit)(const char *keyword, char *rest, void *data, GError **error);

/* Visits each statement of an OBJ or MTL file, and puts the file and the line before an error. */
bool odd_obj_visit(const OddRuleFile *file, OddObjVisit visit, void *data, GError **error);

/* Reads up to `most` numbers, moves `*text` past them, and returns how many there were. */
guint odd_obj_read_numbers(char **text, double *numbers, guint most);
