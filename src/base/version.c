#include <altflux/version.h>

AfVersion AfVersion_linked(void) {
    return (AfVersion){AF_VERSION_MAJOR, AF_VERSION_MINOR, AF_VERSION_PATCH};
}
