# The library is built with glad 2 and cglm's headers. Neither is needed once it is built.

find_program(ALTFLUX_GLAD glad DOC "The program of glad 2, which generates OpenGL loaders")
# Glad 1 has the same name and early glad 2 has no --version, so an option tells them apart.
execute_process(COMMAND ${ALTFLUX_GLAD} --help OUTPUT_VARIABLE glad_help ERROR_QUIET)
if(NOT glad_help MATCHES "--merge")
    set(found ${ALTFLUX_GLAD})
    unset(ALTFLUX_GLAD CACHE) # so that the next run looks again
    message(FATAL_ERROR
        "libaltflux needs the program of glad 2, and did not find it (glad: ${found}).\n"
        "It is python3-glad on Debian 12, Ubuntu 24.04 and later. Elsewhere, Ubuntu 22.04 "
        "included, run `pipx install glad2`, and put that glad first on the PATH or give "
        "-DALTFLUX_GLAD=/path/to/glad.")
endif()

# Being headers alone, the host's cglm serves a cross build too.
find_path(ALTFLUX_CGLM_INCLUDE_DIR cglm/cglm.h PATHS /usr/local/include /usr/include
    CMAKE_FIND_ROOT_PATH_BOTH DOC "The folder that holds cglm/cglm.h")
if(NOT EXISTS "${ALTFLUX_CGLM_INCLUDE_DIR}/cglm/cglm.h")
    message(FATAL_ERROR
        "libaltflux needs cglm's headers: libcglm-dev on Debian and Ubuntu. Install them, or give "
        "-DALTFLUX_CGLM_INCLUDE_DIR= the folder that holds cglm/cglm.h.")
endif()
# A copy, since beside the original lies the host's C library, which would break a cross build.
set(cglm_dir ${CMAKE_CURRENT_BINARY_DIR}/cglm)
file(COPY ${ALTFLUX_CGLM_INCLUDE_DIR}/cglm/ DESTINATION ${cglm_dir}/cglm NO_SOURCE_PERMISSIONS)
