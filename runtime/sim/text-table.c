#include "runtime/sim/text-table.h"

#include "shared/base/terminal.h"

GPtrArray *odd_text_table_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
}

void odd_text_table_add_row(GPtrArray *table)
{
    g_ptr_array_add(table, g_ptr_array_new_with_free_func(g_free));
}

void odd_text_table_add(GPtrArray *table, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(table->pdata[table->len - 1], odd_printable_name(text));
}

void odd_text_table_write(const GPtrArray *table, GString *out)
{
    g_autoptr(GArray) widths = g_array_new(FALSE, TRUE, sizeof(int));
    for (guint pass = 0; pass < 2; pass++) {
        for (guint i = 0; i < table->len; i++) {
            const GPtrArray *row = table->pdata[i];
            g_array_set_size(widths, MAX(widths->len, row->len));
            for (guint column = 0; column < row->len; column++) {
                const char *text = row->pdata[column];
                int *width = &g_array_index(widths, int, column),
                    length = (int)g_utf8_strlen(text, -1);
                *width = MAX(*width, length);
                if (pass)
                    g_string_append_printf(out, "%*s%s%*s", column ? 2 + *width - length : 0, "",
                                           text, column ? 0 : *width - length, "");
            }
            if (pass)
                g_string_append_c(out, '\n');
        }
    }
}
