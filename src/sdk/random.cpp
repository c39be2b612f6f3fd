#include <cellcade/archive.hpp>
#include <cellcade/random.hpp>

namespace cellcade {

void Random::persist(Archive& archive) {
    archive.field("state", state_);
    archive.require(state_ != decltype(state_){}, "a generator is never all zeros");
}

} // namespace cellcade
