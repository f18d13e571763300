/* Blocks of bytes into and out of GVariants. */
#pragma once

#include <glib.h>

/* A floating "ay" that shares them. */
static inline GVariant *odd_variant_of_bytes(GBytes *bytes)
{
    return g_variant_new_from_bytes(G_VARIANT_TYPE_BYTESTRING, bytes, TRUE);
}

/* Those of an "ay", in a block that does not keep the variant's whole container alive. */
static inline GBytes *odd_variant_copy_bytes(GVariant *block)
{
    return g_bytes_new(g_variant_get_data(block), g_variant_get_size(block));
}

/* Takes a floating variant, and gives its serial form. */
static inline GBytes *odd_variant_to_bytes(GVariant *floating)
{
    g_autoptr(GVariant) variant = g_variant_ref_sink(floating);
    return g_variant_get_data_as_bytes(variant);
}

/* The other way, as a reference of the caller's. Whatever is damaged reads as empty. */
static inline GVariant *odd_variant_read(const char *type, GBytes *serial)
{
    return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), serial, FALSE));
}
