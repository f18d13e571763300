/* A pack project's rule files as forms see them. A built-in file is copied into the project by its
 * first edit. */
#pragma once

#include "editor/document/forms/form-host.h"
#include "editor/document/pack/pack-draft.h"

extern const OddFormHost odd_pack_form_host;

/* A new array of OddFormProblem, of all its rule files. */
GArray *odd_pack_draft_check(const OddPackDraft *draft);

/* Such as "Guns" or "Persona: Balanced"; an asset has its name. To g_free(). */
char *odd_rule_file_title(const char *name);

/* The persona of such a file, to g_free(); NULL for any other. */
char *odd_persona_name(const char *file);

/* Adds a copy of the persona whose file is open, or else of the default one, and opens it. */
void odd_pack_command_add_persona(OddPackDraft *draft);

/* Of one that is not built in. The maps whose opponent it is follow. */
bool odd_pack_command_rename_persona(OddPackDraft *draft, const char *file, const char *name,
                                     GError **error);
