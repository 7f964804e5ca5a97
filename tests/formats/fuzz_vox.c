/* Fuzzes the MagicaVoxel reader. */
#include "formats/readers.h"
#include "fuzz_load.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count) {
    if (vox_recognises((Bytes){bytes, count})) {
        fuzz_load(bytes, count);
    }
    return 0;
}
