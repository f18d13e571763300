#include "tests/support/page.h"

#include "tests/support/environment.h"

char *test_page_code(const char *path, const char *language)
{
    g_autofree char *page = test_read(path);
    g_autofree char *fence = g_strdup_printf("```%s\n", language);
    GString *code = g_string_new(NULL);
    for (const char *block = page; (block = strstr(block, fence));) {
        block += strlen(fence);
        g_string_append_len(code, block, strstr(block, "```") - block);
    }
    g_assert_cmpuint(code->len, >, 0);
    return g_string_free(code, FALSE);
}
