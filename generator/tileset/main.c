/* Draws the terrain tileset into the two files that it is given. A developer's tool. */
#include "generator/tileset/tileset.h"
#include "shared/base/output.h"
#include "shared/draw/png-bytes.h"

#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv)
{
    if (argc != 3) {
        g_printerr("Usage: %s FILE.tsx FILE.png\n", argv[0]);
        return EXIT_FAILURE;
    }
    g_autofree char *tsx = NULL;
    cairo_surface_t *picture = odd_tileset_draw(&tsx);
    g_autoptr(GByteArray) png = odd_png_bytes(picture);
    cairo_surface_destroy(picture);
    g_autoptr(GError) error = NULL;
    if (!odd_file_write(argv[2], png->data, png->len, &error) ||
        !odd_file_write(argv[1], tsx, strlen(tsx), &error)) {
        g_printerr("%s\n", error->message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
