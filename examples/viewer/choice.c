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

static const Choice *first_with(const Choice *choices, int32_t value) {
    while (choices->name && choices->value != value) {
        choices++;
    }
    return choices;
}

const char *choice_name(const Choice *choices, int32_t value) {
    return first_with(choices, value)->name;
}

int32_t choice_next(const Choice *choices, int32_t value) {
    const Choice *next = first_with(choices, value) + 1;
    return next->name && first_with(choices, next->value) == next ? next->value : choices->value;
}
