/* The time and the peak memory of a step, which runs in a process of its own. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    double seconds, cpu_seconds, megabytes;
} Cost;

/* A step's process ends with it, so none is charged for freeing what it made. */
typedef bool (*Step)(const char *path);

/* A step that becomes the program of a command line, whose standard output is dropped. */
bool execute(const char *line);

/* Runs a command line that must succeed, and does not time it. */
void prepare(const char *line);

Cost run_once(Step step, const char *path);

/* Prints and returns the least time, and the most memory, of a few runs. */
Cost measure(const char *name, Step step, const char *path);

/* Prints whether the value is within its limit. */
bool meets(const char *target, double value, double limit);
bool reaches(const char *target, double value, double least);

/* A new temporary folder, which becomes the current one; and its removal, which frees the path. */
char *enter_scratch_folder(void);
void remove_scratch_folder(char *folder);

/* The exit status by which Meson knows that a benchmark could not run. */
#define EXIT_SKIPPED 77
