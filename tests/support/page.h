/* Takes the examples out of a page of the manual, so that a test runs what the reader sees. */
#pragma once

/* All of its code blocks in that language, joined, to g_free(). There must be one. */
char *test_page_code(const char *path, const char *language);
