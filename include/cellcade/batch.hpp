#pragma once

#include <cellcade/verb.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace cellcade {

/// A pipeline over the task's threads. `produce()` gives an optional piece of input, on one thread at a time, until it
/// gives none; `transform(input)` runs in parallel; `consume(output)` gets the results one at a time, in order.
/// Memory stays flat however many pieces there are. It stops early if the task is cancelled.
template <class Produce, class Transform, class Consume>
void pipeline(Task& task, Produce produce, Transform transform, Consume consume) {
    task.runInOrder([&]() -> Task::Work {
        auto input = produce();
        if (!input || task.cancelled()) {
            return {};
        }
        return [&, piece = std::move(*input)]() mutable -> Task::Finish {
            return [&, output = transform(std::move(piece))]() mutable { consume(std::move(output)); };
        };
    });
}

/// Cuts the items [0, count) into pieces of `grain`. `transform(first, end)` runs in parallel, and `consume` gets its
/// results in order. Progress is reported under `note`.
template <class Transform, class Consume>
void forEachPiece(Task& task, std::int64_t count, std::int64_t grain, std::string_view note, Transform transform,
                  Consume consume) {
    std::int64_t next = 0;
    std::int64_t finished = 0;
    pipeline(
        task, [&] { return next < count ? std::optional(std::exchange(next, next + grain)) : std::nullopt; },
        [&](std::int64_t first) { return transform(first, std::min(count, first + grain)); },
        [&](auto&& output) {
            consume(std::forward<decltype(output)>(output));
            finished = std::min(count, finished + grain);
            task.progress(static_cast<double>(finished) / static_cast<double>(count), note);
        });
}

/// The lines that answer some items of a batch, and the worst exit among them.
struct Answers {
    std::string text;
    Exit exit = Exit::Done;

    void add(std::string_view line, Exit outcome = Exit::Done) {
        text += line;
        text += '\n';
        exit = std::max(exit, outcome);
    }

    void addError(std::string_view cause) {
        text += "error: ";
        add(cause, Exit::BadInput);
    }
};

/// A `pipeline` whose `answer(piece)` gives Answers, which are printed in order. Returns the worst exit.
template <class Produce, class Answer>
Exit answerInOrder(Command& command, Produce produce, Answer answer) {
    Exit worst = Exit::Done;
    pipeline(command, produce, answer, [&](const Answers& answers) {
        command.print(answers.text);
        worst = std::max(worst, answers.exit);
    });
    return worst;
}

} // namespace cellcade
