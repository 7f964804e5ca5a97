# cmake -DROOT=checkout -P names.cmake
#
# Fails if the manual leaves out a public function, or names one that there is not.
function(functions_in pattern variable)
    file(GLOB files ${pattern})
    set(found "")
    foreach(path IN LISTS files)
        file(READ ${path} text)
        string(REGEX MATCHALL "(Af[A-Za-z]+|LightRenderer)_[a-z][A-Za-z0-9]*" names "${text}")
        list(APPEND found ${names})
    endforeach()
    list(REMOVE_DUPLICATES found)
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

functions_in(${ROOT}/include/altflux/*.h declared)
functions_in("${ROOT}/docs/*.md;${ROOT}/README.md" documented)
set(left_out ${declared})
list(REMOVE_ITEM left_out ${documented})
list(REMOVE_ITEM documented ${declared})
if(left_out OR documented)
    message(FATAL_ERROR "Not in docs/: ${left_out}\nNot in the headers: ${documented}")
endif()
