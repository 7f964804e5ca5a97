// The page table, which gives the addresses of what is known about each section that lights reach.
#include "base/buffers.glsl"
#include "base/view_block.glsl"

struct Page {
    int clusters;    // an address; the list at 0 is empty
    int ids;         // an address, or 0
    int baked_brick; // from 1, or 0
    int ambient;     // RGB8; the eye's, which serves until there is a brick
    ivec3 block;     // the one that was asked for, within its section
};

Page page_of(ivec3 block) {
    ivec3 offset = block - u_pages_origin;
    ivec3 at = offset >> 4;
    int index = (at.z * u_pages_size.y + at.y) * u_pages_size.x + at.x;
    bool is_covered = all(lessThan(uvec3(at), uvec3(u_pages_size)));
    ivec4 page = ivec4(record_at(is_covered ? u_pages_address + index : 0));
    return Page(page[PAGE_CLUSTERS], page[PAGE_IDS], page[PAGE_BAKED_BRICK], page[PAGE_AMBIENT],
                offset & 15);
}
