# cmake -DPAGE=page.md -DOUTPUT=page.c -P extract.cmake
#
# Turns a page's ```c blocks into one C file. Includes and function definitions go to file scope.
# All else goes into one function, in which each block sees the variables of those before it.
file(READ ${PAGE} rest)
set(definition "\n(#include [^\n]*|(static [^\n]*|int main[^\n]*)(\n [^\n]*|\n)*\n})")
set(definitions "")
set(statements "")
set(closings "")
while(rest MATCHES "\n```c(\n[^`]*)```(.*)")
    set(block "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    while(block MATCHES "${definition}")
        string(APPEND definitions "${CMAKE_MATCH_0}")
        string(REPLACE "${CMAKE_MATCH_0}" "" block "${block}")
    endwhile()
    string(APPEND statements "{${block}")
    string(APPEND closings "}")
endwhile()
file(WRITE ${OUTPUT} "#include \"your_game.h\"\n${definitions}\n"
    "static void page(void) {\n${statements}${closings}}\n")
