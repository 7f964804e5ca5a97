#include "blocks/fluid_path.h"

#include "blocks/dda.h"

static bool may_meet_fluid(const BlockCache *cache, AfPosition from, vec3s along) {
    const AfCoord first = af_block_of(from);
    const AfCoord last = af_block_of(af_moved(from, along));
    const Bounds blocks = af_bounds_union((Bounds){first, first}, (Bounds){last, last});
    const Bounds sections = af_sections_of(blocks);
    AF_EACH_IN(at, sections) {
        const Section *section = af_block_cache_find(cache, at);
        const Bounds within = af_bounds_overlap(blocks, af_blocks_of(at));
        const uint32_t layers =
            (2U << (within.max.y & SECTION_MASK)) - (1U << (within.min.y & SECTION_MASK));
        if (section && (section->fluid_layers & layers)) {
            return true;
        }
    }
    return false;
}

static bool is_covered(const BlockCache *cache, AfCoord block) {
    const AfCoord above = {block.x, block.y + 1, block.z};
    const Section *section = af_block_cache_find(cache, af_section_of(above));
    return section && section->status == SECTION_LOADED &&
           af_traits_cover_fluid(
               cache->types->traits[af_section_id(section, af_index_in_section(above))]);
}

/* The part of a span of the segment that is below a surface, which is `rise` above its start. */
static float span_below(float enters, float leaves, float rise, float along_y) {
    if (along_y == 0.0f) {
        return rise > 0.0f ? leaves - enters : 0.0f;
    }
    const float crosses = glm_clamp(rise / along_y, enters, leaves);
    return along_y > 0.0f ? crosses - enters : leaves - crosses;
}

vec3s af_fluid_tint(BlockCache *cache, AfPosition from, vec3s along) {
    if (cache->types->fluid_count == 0 || !may_meet_fluid(cache, from, along)) {
        return glms_vec3_one();
    }
    vec3s depth = glms_vec3_zero();
    Dda ray = af_dda_start(cache, READ_NEVER, from, along);
    for (bool goes_on = true; goes_on;) {
        const AfCoord block = ray.block;
        const float enters = ray.entered;
        const bool has_fluid = ray.section && (ray.section->traits & TRAIT_FLUID);
        const AfBlockId id = has_fluid ? af_section_id(ray.section, ray.index) : 0;
        goes_on = af_dda_step(&ray);
        if (has_fluid && (cache->types->traits[id] & TRAIT_FLUID)) {
            const AfFluid *fluid = &af_block_type(cache->types, id)->fluid;
            const float height = is_covered(cache, block) ? 1.0f : fluid->height;
            const float wet = span_below(enters, goes_on ? ray.entered : 1.0f,
                                         height - af_relative(from, block).y, along.y);
            depth = glms_vec3_muladds(af_color(fluid->absorption), wet, depth);
        }
    }
    depth = glms_vec3_scale(depth, -0.5f * glms_vec3_norm(along));
    return (vec3s){{expf(depth.x), expf(depth.y), expf(depth.z)}};
}
