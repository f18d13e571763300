/* Keeps a recovery file of each document while it has unsaved changes, a drag under way included.
 * It writes on other threads, and needs the main loop.
 *
 * It emits "failed" (OddDocument *document, const char *reason) when a write fails, but not again
 * until one has succeeded. It goes on trying. */
#pragma once

#include "editor/document/document.h"
#include "editor/recovery/recovery-folder.h"

#define ODD_TYPE_RECOVERY (odd_recovery_get_type())
G_DECLARE_FINAL_TYPE(OddRecovery, odd_recovery, ODD, RECOVERY, GObject)

/* A write starts `delay` milliseconds after the first change that is in no file yet, whatever
 * changes follow. The files of documents that it still keeps outlast it. */
OddRecovery *odd_recovery_new(const char *root, guint delay);

void odd_recovery_keep(OddRecovery *self, OddDocument *document);

/* Deletes its file. */
void odd_recovery_forget(OddRecovery *self, OddDocument *document);

/* Takes over an orphan's file for the kept document that has its content now, so that at no moment
 * is that in no file. If this fails, the orphan stays one. */
void odd_recovery_adopt(OddRecovery *self, OddDocument *document, const OddOrphan *orphan);

/* Runs the main loop until no write is under way, as none may be when it is freed. */
void odd_recovery_wait(OddRecovery *self);

/* Writes what is in no file yet without delay, and waits likewise. */
void odd_recovery_flush(OddRecovery *self);
