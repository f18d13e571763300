/* A pack project's draft as one block, with its rules and the maps that it holds in memory. */
#pragma once

#include "editor/document/pack/pack-draft.h"

GBytes *odd_pack_draft_bundle(const OddPackDraft *draft);
OddPackDraft *odd_pack_draft_unbundle(GBytes *bundle, GError **error);
