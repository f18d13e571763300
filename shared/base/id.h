/* The number by which a map's file knows one of its objects. */
#pragma once

#include <glib.h>

/* From 1 to G_MAXINT32; 0 stands for none. */
typedef gint32 OddId;
