/* What libFuzzer calls, once for each input. A target runs in the folder that tests/fuzz/run fills,
 * and may read the maps there. */
#pragma once

#include <glib.h>
#include <stdint.h>

#define FUZZ_TOWN "sample.town.json"
#define FUZZ_LANES "sample.tmx"

/* NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
