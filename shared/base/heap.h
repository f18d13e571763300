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

/* It takes no branch, since none could be predicted. */
static inline bool odd_heap_precedes(OddHeapEntry a, OddHeapEntry b)
{
    return (a.cost < b.cost) | ((a.cost == b.cost) & (a.index < b.index));
}

static inline void odd_heap_rise(OddHeap *heap, guint hole, OddHeapEntry entry)
{
    for (; hole > 0 && odd_heap_precedes(entry, heap->entries[(hole - 1) / 2]);
         hole = (hole - 1) / 2)
        heap->entries[hole] = heap->entries[(hole - 1) / 2];
    heap->entries[hole] = entry;
}

static inline void odd_heap_push(OddHeap *heap, double cost, guint index)
{
    g_assert(heap->count < heap->capacity);
    odd_heap_rise(heap, heap->count++, (OddHeapEntry){cost, index});
}

/* The heap must not be empty. The hole sinks to the bottom, where the last entry mostly belongs. */
static inline OddHeapEntry odd_heap_pop(OddHeap *heap)
{
    OddHeapEntry *entries = heap->entries;
    OddHeapEntry top = entries[0];
    guint last = --heap->count, hole = 0;
    for (guint child = 1; child < last; child = 2 * hole + 1) {
        child += odd_heap_precedes(entries[child + 1], entries[child]) & (child + 1 < last);
        entries[hole] = entries[child];
        hole = child;
    }
    odd_heap_rise(heap, hole, entries[last]);
    return top;
}
