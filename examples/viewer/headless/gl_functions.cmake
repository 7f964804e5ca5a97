# cmake -DHEADER=glad/gl.h -DOUTPUT=FILE -P gl_functions.cmake
#
# Writes GL_FUNCTION(glClear), and so on, for each function that glad declares.
file(STRINGS ${HEADER} functions REGEX "^#define gl[A-Za-z0-9_]+ glad_debug_")
list(TRANSFORM functions REPLACE "^#define ([^ ]+) .*" "GL_FUNCTION(\\1)\n")
file(WRITE ${OUTPUT} ${functions})
