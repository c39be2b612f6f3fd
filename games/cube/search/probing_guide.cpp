#include "cube/search/probing_guide.hpp"

#include <utility>

namespace cube::search {

template <class Columns>
void ProbingGuide<Columns>::answer(std::span<Question> questions, int turnsLeft, Early early) const {
    const Distances distances = table_.distances();
    if (turnsLeft - (early == Early::Find ? 2 : 1) >= distances.horizon) {
        for (Question& question : questions) {
            question.early |= question.turns;
        }
        return;
    }

    struct Probe {
        std::uint32_t index;
        std::uint16_t question;
        Turn turn;
    };
    std::array<Probe, std::size_t{batchSize} * turnCount> probes;
    std::size_t count = 0;
    for (std::size_t number = 0; number < questions.size(); ++number) {
        const Pair pair = questions[number].pair;
        for (const Turn turn : Each(std::exchange(questions[number].turns, 0))) {
            const std::uint32_t index = space_.indexOf(space_.turned(pair, turn));
            distances.prefetch(index);
            probes[count++] = {index, static_cast<std::uint16_t>(number), turn};
        }
    }
    for (const Probe& probe : std::span(probes).first(count)) {
        const int spare = turnsLeft - 1 - distances[probe.index];
        questions[probe.question].turns |= only(probe.turn) * static_cast<TurnSet>(spare >= 0);
        questions[probe.question].early |= only(probe.turn) * static_cast<TurnSet>(spare >= 1);
    }
}

template class ProbingGuide<FlipSlice>;
template class ProbingGuide<Coordinate>;

} // namespace cube::search
