#include "choice.h"

#include <strings.h>

bool choice_find(const Choice *choices, const char *name, int32_t *value, Problem *problem) {
    for (const Choice *choice = choices; choice->name; choice++) {
        if (strcasecmp(choice->name, name) == 0) {
            *value = choice->value;
            return true;
        }
    }
    problem_set(problem, "\"%s\" is not one of %s", name, choices->name);
    for (const Choice *choice = choices + 1; choice->name; choice++) {
        problem_set(problem, "%s, %s", problem->text, choice->name);
    }
    return false;
}

const char *choice_name(const Choice *choices, int32_t value) {
    while (choices->name && choices->value != value) {
        choices++;
    }
    return choices->name;
}
