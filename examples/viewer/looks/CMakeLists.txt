add_library(viewer_looks STATIC looks.c)
altflux_house_rules(viewer_looks)
target_include_directories(viewer_looks PUBLIC .. ${PROJECT_SOURCE_DIR}/include)
