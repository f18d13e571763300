/* A modder's files in the scratch folder "rules", and what loading makes of them. */
#pragma once

#include "shared/mesh/sculpture.h"
#include "shared/models/models.h"

/* Single quotes stand for double ones. */
void put_json(const char *name, const char *text);

/* A PNG, from pixels of 0xAARRGGBB with straight alpha. */
void put_picture(const char *name, int width, int height, const guint32 *pixels);

/* The default content.xml with these further elements. */
void put_content(const char *elements);

OddWardrobe *load_from(const char *folder, OddPack *pack, GError **error);

/* Both put the content first. `complaint` is a pattern with stars. */
OddWardrobe *load(const char *elements);
void assert_refused(const char *elements, const char *complaint);

const OddFacet *facet_of(const OddWardrobe *wardrobe, const char *look, guint index);

/* Positive when the facet faces its thing's front. */
double frontage(const OddFacet *facet);

/* As 0xRRGGBB. A corner's colour takes in the pixel of the texture that it lies on. */
guint32 hex(OddColour colour);
guint32 colour_at(const OddFacet *facet, int corner);

/* Of each corner of the look's first facet. */
void assert_painted(const OddWardrobe *wardrobe, const char *look, guint32 colour);

/* A building at (20, 10) that is 6 m wide, 4 m deep and 5 m high. */
OddSolid *add_solid(OddQuarter *quarter, const char *look);
