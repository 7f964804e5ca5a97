add_subdirectory(../support support)
add_subdirectory(../reference reference)
