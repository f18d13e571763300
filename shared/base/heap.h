/* A binary heap of numbered things, least cost first, whose room is fixed when it is made. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double cost;
    guint index; /* the lesser of two with one cost comes first */
} OddHeapEntry;

typedef struct {
    OddHeapEntry *entries; /* to g_free() */
    guint count, capacity;
} OddHeap;

static inline OddHeap odd_heap(guint capacity)
{
    return (OddHeap){g_new(OddHeapEntry, capacity), 0, capacity};
}

static inline bool odd_heap_precedes(OddHeapEntry a, OddHeapEntry b)
{
    return a.cost < b.cost || (a.cost == b.cost && a.index < b.index);
}

static inline void odd_heap_push(OddHeap *heap, double cost, guint index)
{
    g_assert(heap->count < heap->capacity);
    OddHeapEntry entry = {cost, index};
    guint hole = heap->count++;
    for (; hole > 0 && odd_heap_precedes(entry, heap->entries[(hole - 1) / 2]);
         hole = (hole - 1) / 2)
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    heap->entries[hole] = entry;
}

/* The heap must not be empty. */
static inline OddHeapEntry odd_heap_pop(OddHeap *heap)
{
    OddHeapEntry *entries = heap->entries;
    OddHeapEntry top = entries[0];
    OddHeapEntry last = entries[--heap->count];
    guint hole = 0;
    for (guint child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && odd_heap_precedes(entries[child + 1], entries[child]);
        if (!odd_heap_precedes(entries[child], last))
            break;
        entries[hole] = entries[child];
        hole = child;
    }
    entries[hole] = last;
    return top;
}
