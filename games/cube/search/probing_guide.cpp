#include "cube/search/probing_guide.hpp"

#include <utility>

namespace cube::search {

int ProbingGuide::distance(Coset coset) const {
    return distances_[space_.indexOf(coset.twists, coset.flipSlice)];
}

void ProbingGuide::answer(std::span<Question> questions, int turnsLeft, Early early) const {
    if (turnsLeft - (early == Early::Find ? 2 : 1) >= distances_.horizon) {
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
        const Coset coset = questions[number].coset;
        for (const Turn turn : Each(std::exchange(questions[number].turns, 0))) {
            const Coset next = coordinates_.turned(coset, turn);
            const std::uint32_t index = space_.indexOf(next.twists, next.flipSlice);
            distances_.prefetch(index);
            probes[count++] = {index, static_cast<std::uint16_t>(number), turn};
        }
    }
    for (const Probe& probe : std::span(probes).first(count)) {
        const int spare = turnsLeft - 1 - distances_[probe.index];
        questions[probe.question].turns |= only(probe.turn) * static_cast<TurnSet>(spare >= 0);
        questions[probe.question].early |= only(probe.turn) * static_cast<TurnSet>(spare >= 1);
    }
}

} // namespace cube::search
