#include "map/generator/field.hpp"
#include "map/generator/noise.hpp"
#include "map/generator/stages.hpp"
#include "map/world/world.hpp"

#include <cellcade/error.hpp>

namespace map {
namespace {

/// The indices of cells by height, lowest first. Heights are small whole numbers, so a list for each does without a
/// heap.
class Shoreline {
public:
    bool empty() const { return count_ == 0; }

    void push(int level, int index) {
        levels_[level].push_back(index);
        lowest_ = std::min(lowest_, level);
        ++count_;
    }

    int pop() {
        while (levels_[lowest_].empty()) {
            ++lowest_;
        }
        const int index = levels_[lowest_].back();
        levels_[lowest_].pop_back();
        --count_;
        return index;
    }

private:
    std::vector<std::vector<int>> levels_{World::heightLimit};
    int lowest_ = 0;
    std::size_t count_ = 0;
};

/// A cell of land, and where its water goes.
struct Reach {
    std::int16_t x;
    std::int16_t y;
    /// The index of the reach that it drains into, which is always an earlier one; -1 for the sea.
    std::int32_t outlet;
    std::uint32_t water;
    /// How far a hollow had to fill, here, before it spilled.
    std::int16_t depth;
    Flow flow;
    bool carriesRiver;

    Point cell() const { return {x, y}; }
};

/// Floods the land from the sea, lowest cell first. Each cell drains the way that the flood came, and is raised to that
/// level if it lies in a hollow. So every way leads to the sea, and none climbs.
class Flood {
public:
    explicit Flood(Draft& draft)
        : draft_(&draft),
          key_(static_cast<std::uint32_t>(draft.random(Purpose::Rivers).next())),
          winding_(0.0016F * std::sqrt(200 / std::max(200.0F, draft.surface.span()))) {}

    std::vector<Reach> run() && {
        const Surface& surface = draft_->surface;
        reaches_.reserve(std::ranges::count_if(draft_->height.values(), [](int height) { return height > 0; }));
        for (int y = 0; y < surface.size.height; ++y) {
            for (int x = 0; x < surface.size.width; ++x) {
                if (draft_->height[{x, y}] > 0) {
                    startIfCoastal({x, y});
                }
            }
        }
        for (int done = 1; !shoreline_.empty(); ++done) {
            if (done % (1 << 16) == 0 && draft_->task->cancelled()) {
                throw cellcade::Error("stopped");
            }
            const int index = shoreline_.pop();
            const Point from = reaches_[index].cell();
            for (const Flow side : flows) {
                const Point cell = surface.at(from + stepOf(side));
                if (draft_->height[cell] > 0 && draft_->river[cell] == Flow::None) {
                    add(cell, opposite(side), index, draft_->height[from]);
                }
            }
        }
        std::ranges::fill(draft_->river.values(), Flow::None);
        return std::move(reaches_);
    }

private:
    void startIfCoastal(Point cell) {
        for (const Flow side : flows) {
            if (draft_->height[draft_->surface.at(cell + stepOf(side))] <= 0) {
                add(cell, side, -1, 0);
                return;
            }
        }
    }

    /// The river layer marks the cells that the flood has reached.
    void add(Point cell, Flow flow, int outlet, std::int16_t level) {
        const std::int16_t ground = draft_->height[cell];
        const std::int16_t filled = std::max(ground, level);
        draft_->river[cell] = flow;
        draft_->height[cell] = filled;
        // Chance in the order, about as great as the slope, keeps rivers from running straight along rows and columns.
        const auto chance = static_cast<int>(static_cast<float>(hashOf(cell, key_) % 256) * (ground + 120) * winding_);
        shoreline_.push(std::min(ground + chance, World::heightLimit - 1), static_cast<int>(reaches_.size()));
        const std::uint32_t moisture = draft_->moisture[cell];
        const std::uint32_t rain = draft_->terrain[cell] == Terrain::Ice ? 0 : 6 + moisture * (moisture + 30) / 100;
        reaches_.push_back({static_cast<std::int16_t>(cell.x), static_cast<std::int16_t>(cell.y), outlet, rain,
                            static_cast<std::int16_t>(filled - ground), flow, false});
    }

    Draft* draft_;
    std::uint32_t key_;
    float winding_;
    Shoreline shoreline_;
    std::vector<Reach> reaches_;
};

/// The deepest hollows hold lakes, and the rest have silted up into plains.
void fillLakes(Draft& draft, const std::vector<Reach>& reaches) {
    // Mountains are full of deep pits, which would otherwise take all the lakes.
    const auto hollowness = [&](const Reach& reach) {
        return reach.depth == 0 ? 0 : static_cast<float>(reach.depth) / (300 + draft.height[reach.cell()]);
    };
    std::vector<float> sample;
    for (std::size_t index = 0; index < reaches.size(); index += 1 + reaches.size() / 10'000) {
        sample.push_back(hollowness(reaches[index]));
    }
    const float needed = Ranking(std::move(sample)).exceededBy(0.012F * draft.recipe.rainfall / 100);
    for (const Reach& reach : reaches) {
        if (Terrain& terrain = draft.terrain[reach.cell()];
            hollowness(reach) > needed && terrain != Terrain::Ice && terrain != Terrain::Beach) {
            terrain = Terrain::Lake;
        }
    }
}

void waterBanks(Draft& draft, Point river) {
    for (const Point side : {Point{}, sides[0], sides[1], sides[2], sides[3]}) {
        if (Terrain& bank = draft.terrain[draft.surface.at(river + side)]; bank == Terrain::Desert) {
            bank = Terrain::Grass;
        }
    }
}

} // namespace

void runRivers(Draft& draft) {
    std::vector<Reach> reaches = Flood(draft).run();
    fillLakes(draft, reaches);
    for (auto reach = reaches.rbegin(); reach != reaches.rend(); ++reach) {
        if (reach->outlet >= 0) {
            reaches[reach->outlet].water += reach->water;
        }
    }

    // A larger map shows more rivers, but not so many that it is all rivers.
    const auto enough = static_cast<std::uint32_t>(5200 * std::pow(draft.surface.span() / 200, 1.3F));
    for (Reach& reach : reaches) {
        // A river is followed up its main branch to a spring, so that there are no stubs.
        const Reach* below = reach.outlet >= 0 ? &reaches[reach.outlet] : nullptr;
        const bool isMainBranch = below != nullptr && below->carriesRiver && reach.water > below->water * 0.4;
        reach.carriesRiver = reach.water > (isMainBranch ? enough / 10 : enough);
        if (reach.carriesRiver && draft.terrain[reach.cell()] != Terrain::Lake) {
            draft.river[reach.cell()] = reach.flow;
            waterBanks(draft, reach.cell());
        }
    }
}

} // namespace map
