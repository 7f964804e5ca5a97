# cmake -DFILES=A;B -DINCLUDES=C;D -DOUTPUT_DIR=DIR -P embed.cmake
#
# Writes embedded.c and embedded.h, with each of FILES as a string: sky.fsh becomes
# embedded_sky_fsh. A line `#include "NAME"` is replaced by the one of INCLUDES with that name.
cmake_minimum_required(VERSION 3.21)

set(header "")
set(source "#include \"embedded.h\"\n")
foreach(file IN LISTS FILES)
    file(READ ${file} text)
    foreach(include IN LISTS INCLUDES) # in order, so that one can include those after it
        cmake_path(GET include FILENAME name)
        file(READ ${include} inner)
        string(REPLACE "#include \"${name}\"" "${inner}" text "${text}")
    endforeach()
    # Bytes, since compilers limit the length of a string literal.
    string(HEX "${text}" bytes)
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER embedded_${name} symbol)
    string(APPEND header "extern const char ${symbol}[];\n")
    string(APPEND source "const char ${symbol}[] = {${bytes}0};\n")
endforeach()
file(WRITE ${OUTPUT_DIR}/embedded.h "${header}")
file(WRITE ${OUTPUT_DIR}/embedded.c "${source}")
