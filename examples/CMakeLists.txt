add_subdirectory(legacy)
add_subdirectory(minimal)
add_subdirectory(viewer)
