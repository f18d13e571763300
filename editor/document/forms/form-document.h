/* The document of a style, or of a rule file that lies in no pack project. Its content is the
 * file's text, mistakes and all, and its problems are OddFormProblem. */
#pragma once

#include "editor/document/document.h"
#include "editor/document/forms/form-host.h"
#include "shared/town/style.h"

/* In place of a rule file's name. */
#define ODD_STYLE_FILE "style"

#define ODD_TYPE_FORM_DOCUMENT (odd_form_document_get_type())
G_DECLARE_DERIVABLE_TYPE(OddFormDocument, odd_form_document, ODD, FORM_DOCUMENT, OddDocument)

struct _OddFormDocumentClass {
    OddDocumentClass parent_class;
};

typedef struct {
    ODD_DRAFT_HEAD;
    const char *file; /* interned: a rule file's name, such as "agents/mine.json", or the above */
    GBytes *text;
    const char *base;   /* of a style: the built-in one to compare it with */
    const char *folder; /* interned: that of the rules, which has their assets; or NULL */
} OddFormDraft;

extern const OddFormHost odd_form_document_host;

/* See odd_document_new(). */
OddDocument *odd_form_document_new(const char *file, GBytes *text, const char *path,
                                   const char *name);

/* An untitled one with a copy of the style under that name, laid out for people to read. */
OddDocument *odd_form_document_new_style(const OddStyle *style, const char *name);

/* The interned `file` of what is at `path`, by its name or what it holds; NULL for anything else.
 */
const char *odd_form_file_at(const char *path);

/* The folder of rules in which that file lies, to g_free(). */
char *odd_form_folder_at(const char *path, const char *file);

/* Holds until the next signal. */
const OddFormDraft *odd_form_document_content(OddDocument *self);
bool odd_document_is_style(OddDocument *document);

/* A new form of a rule file, beside the built-in one. With NULL for `text` it is that one. */
OddForm *odd_form_of_rule_file(const char *name, GBytes *text);
