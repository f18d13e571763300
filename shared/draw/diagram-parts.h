/* What a diagram is made of, for the files that lay it out and paint it. Lengths here are in
 * spacings: schematic units divided by the usual distance between neighbours. */
#pragma once

#include "shared/draw/diagram.h"
#include "shared/draw/shapes.h"

#define ODD_VERTEX_RADIUS 0.1
#define ODD_NAME_SIZE 0.094 /* an em */
#define ODD_NAME_LEADING 0.112
#define ODD_TAG_SIZE 0.076
#define ODD_TAG_HEIGHT 0.125

typedef struct {
    OddId id;
    OddVec at;
    OddColour colour;
    OddSide start;
    char *name[2]; /* its lines; the second may be NULL */
    OddBounds name_box;
    bool name_crossed;  /* by a line, for want of a free place */
    double name_anchor; /* 0 flush left, 0.5 centred, 1 flush right */
} OddDiagramVertex;

typedef struct {
    OddId id;
    int a, b; /* vertices; both are -1 for a dangling link */
    bool mirror;
    bool by_door;       /* either of its gates is a door */
    bool is_bare;       /* both of its gates are bare openings in the rim */
    bool is_fold;       /* it leads through arches, between two quarters of real places */
    guint bundle;       /* the line that is drawn for it. Only that one has points */
    bool numbered;      /* a loop, or one of several between two vertices */
    guint first, count; /* of the diagram's points */
    OddBounds bounds;
    OddBounds tag; /* where its number or its mirror symbol goes */
} OddDiagramLine;

struct OddDiagram {
    double spacing;           /* in schematic units */
    GArray *vertices;         /* OddDiagramVertex */
    GArray *lines;            /* OddDiagramLine */
    GArray *points;           /* OddVec */
    GArray *schematic_points; /* the same, in schematic units */
    OddBounds bounds;
};

static inline OddDiagramVertex *odd_diagram_vertex(const OddDiagram *diagram, guint index)
{
    return &g_array_index(diagram->vertices, OddDiagramVertex, index);
}

static inline const OddVec *odd_diagram_line_points(const OddDiagram *diagram,
                                                    const OddDiagramLine *line)
{
    return line->count ? &g_array_index(diagram->points, OddVec, line->first) : NULL;
}

/* An OddGrid suits metres, so places go into one shifted and magnified. */
typedef struct {
    OddGrid *grid;
    OddVec origin;
} OddDiagramGrid;

/* Holds the vertices, as its first boxes. The caller frees its `grid`. */
OddDiagramGrid odd_diagram_grid_new(const OddDiagram *diagram);
OddBox odd_diagram_grid_box(const OddDiagramGrid *grid, OddBox box);

/* The steps of the layout, in order. */
void odd_diagram_route_lines(OddDiagram *diagram);
void odd_diagram_place_labels(OddDiagram *diagram, const OddTown *town);
