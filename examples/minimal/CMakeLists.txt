include(../small_example.cmake)
altflux_small_example(minimal gl:core=4.1 game.c main.c)
