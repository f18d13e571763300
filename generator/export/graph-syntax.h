/* Writes an undirected multigraph as GraphML or as DOT, one element after another. */
#pragma once

#include <glib.h>

typedef enum {
    ODD_OF_GRAPH,
    ODD_OF_NODE,
    ODD_OF_EDGE,
} OddGraphScope;

/* An attribute that elements may have. A list of them ends with one that has no name. */
typedef struct {
    OddGraphScope scope;
    const char *name;
    const char *type;     /* as GraphML spells it */
    const char *dot_name; /* where Graphviz has a meaning of its own for `name`; else NULL */
} OddGraphKey;

enum {
    ODD_MAX_GRAPH_KEYS = 20
};

typedef struct {
    OddGraphScope scope;
    const char *id;
    const char *ends[2];                    /* an edge's nodes */
    const char *values[ODD_MAX_GRAPH_KEYS]; /* by key; NULL for none */
    const char *drawing;                    /* further attributes for Graphviz, or NULL */
} OddGraphElement;

/* `begin` takes the graph's own element. */
typedef struct {
    void (*begin)(GString *out, const OddGraphKey *keys, const OddGraphElement *graph);
    void (*add)(GString *out, const OddGraphKey *keys, const OddGraphElement *element);
    const char *ending;
} OddGraphSyntax;

extern const OddGraphSyntax odd_graphml_syntax, odd_dot_syntax;
