/* The document of a pack project, whose drafts are OddPackDraft and whose file is its manifest.
 * Its rulebook is the last that its rule files gave without a mistake. It follows those files on
 * the disk, and lends the rulebook to the documents of its maps. Every `self` here must be one.
 *
 * It emits "maps-changed", with no arguments, when what is in one of its maps may differ. */
#pragma once

#include "editor/document/pack/pack-draft.h"

#define ODD_TYPE_PACK_DOCUMENT (odd_pack_document_get_type())
G_DECLARE_FINAL_TYPE(OddPackDocument, odd_pack_document, ODD, PACK_DOCUMENT, OddDocument)

/* Takes the draft; see odd_document_new(). */
OddDocument *odd_pack_document_new(OddPackDraft *draft, const char *path, const char *name);

/* Holds until the next signal. */
const OddPackDraft *odd_pack_document_content(OddDocument *self);

/* What is wrong with its rule files, with the file, the line and the cause; or NULL. */
const char *odd_pack_document_mistake(OddDocument *document);

/* On the main thread: starts to follow the project's folder. Stopping also forgets every map's
 * document. */
void odd_pack_document_start(OddDocument *document);
void odd_pack_document_stop(OddDocument *document);

/* Tells it of each document of a map that opens or closes, whether of this project or not. */
void odd_pack_document_meet(OddDocument *self, OddDocument *map);
void odd_pack_document_forget(OddDocument *self, OddDocument *map);

/* Says that a map in memory is the one which this document edits. The project then takes each edit,
 * and when it is saved the document moves to the project's copy. */
void odd_pack_document_tie(OddDocument *self, OddMapSource *source, OddDocument *map);

/* The open document of a map, or NULL; and the other way, or ODD_NO_MAP. */
OddDocument *odd_pack_document_map_at(OddDocument *self, int index);
int odd_pack_document_index_of(OddDocument *self, OddDocument *map);

/* A new snapshot of any document. A project's has the unsaved edits of its open maps. */
OddSnapshot *odd_document_as_it_stands(OddDocument *document);
