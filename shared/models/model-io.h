/* Assimp's only way to any file: it can read a model's own files, from memory, and nothing else. */
#pragma once

#include "shared/rules/model-files.h"

#include <assimp/cfileio.h>

/* It borrows the files. */
struct aiFileIO odd_model_io(const OddModelFiles *files);
