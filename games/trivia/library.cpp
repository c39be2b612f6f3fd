// The boards to choose from: those that come with the game, and the user's own, which the Questions sheet edits.
#include "game.hpp"

#include <cellcade/text.hpp>

#include <algorithm>

namespace trivia {

using namespace cellcade;

namespace {

constexpr std::size_t mostOwnBoards = 12;

/// "General knowledge" for "boards/general-knowledge.csv".
std::string titleOf(std::string_view path) {
    path.remove_prefix(path.rfind('/') + 1);
    std::string stem(path.substr(0, path.rfind('.')));
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter == '-' || letter == '_' || letter < ' '; }, ' ');
    return capitalized(trim(stem));
}

void requireRoom(const State& state) {
    if (state.own.size() >= mostOwnBoards) {
        throw Error("up to {} of your own boards are kept; save one as CSV and delete it first", mostOwnBoards);
    }
}

} // namespace

const std::vector<Quiz>& shippedBoards(Resources& resources) {
    return resources.shared("boards", [&] {
        std::vector<Quiz> boards;
        for (const std::string& name : resources.assetsIn("boards")) {
            boards.push_back(requireQuiz(resources.asset(name)));
            boards.back().title = titleOf(name);
        }
        if (boards.empty()) {
            throw Error("the boards that come with Trivia are missing");
        }
        return boards;
    });
}

bool State::playsOwn() const {
    return std::ranges::find(own, contest.quiz.title, &Quiz::title) != own.end();
}

std::vector<Quiz> Game::allBoards() const {
    std::vector<Quiz> boards = *shipped_;
    boards.insert(boards.end(), state_.own.begin(), state_.own.end());
    return boards;
}

std::string Game::freeTitle(const std::string& wanted) const {
    const std::vector<Quiz> boards = allBoards();
    const std::string stem = wanted.empty() ? "My board" : wanted;
    std::string title = stem;
    for (int copy = 2; std::ranges::find(boards, title, &Quiz::title) != boards.end(); ++copy) {
        title = fmt::format("{} {}", stem, copy);
    }
    return title;
}

/// A contest that has begun is put away among the unfinished games.
void Game::select(const Quiz& quiz, Context& context) {
    state_.contest.begun() ? context.beginAnother() : context.markUndo();
    state_.contest = {.quiz = quiz, .teams = state_.contest.teams};
    state_.uncovered = false;
    state_.clock = 0;
    context.setOption("board", quiz.title);
}

/// Adds a board to the user's own, never in place of one, and plays it.
void Game::adopt(Quiz quiz, Context& context) {
    const bool known = std::ranges::find(state_.own, quiz) != state_.own.end();
    if (!known) {
        requireRoom(state_);
        quiz.title = freeTitle(quiz.title);
    }
    select(quiz, context);
    if (!known) {
        state_.own.push_back(quiz);
    }
    keepBoards(context);
}

void Game::openBoard(const FileOpened& file, Context& context) {
    Quiz quiz = requireQuiz(file.text);
    quiz.title = titleOf(file.name);
    adopt(quiz, context);
    const auto ready = std::ranges::count_if(quiz.clues, &Clue::ready);
    const auto unfinished = std::ssize(quiz.clues) - ready - std::ranges::count(quiz.clues, Clue{});
    context.notify(
        fmt::format("{} is now one of your boards. Clues: {}{}", state_.contest.quiz.title, ready,
                    unfinished > 0 ? fmt::format("; left out for want of a clue or answer: {}", unfinished) : ""));
}

void Game::editBoard(const CellEdited& edit, Context& context) {
    const bool block = edit.text.find_first_of("\t\n") != std::string::npos;
    if (block && readQuiz(edit.text)) {
        openBoard({"Pasted board", edit.text}, context);
        return;
    }
    Quiz& quiz = state_.contest.quiz;
    Quiz edited = quiz;
    block ? edited.paste(edit.cell - matrixCorner, edit.text) : edited.setCell(edit.cell - matrixCorner, edit.text);
    if (edited == quiz) {
        return;
    }
    const bool own = state_.playsOwn();
    if (!own) {
        requireRoom(state_);
    }
    if (!own || edited.title != quiz.title) {
        edited.title = freeTitle(edited.title == quiz.title ? "My " + lowerCase(quiz.title) : edited.title);
    }
    context.markUndo();
    (own ? *std::ranges::find(state_.own, quiz.title, &Quiz::title) : state_.own.emplace_back()) = edited;
    quiz = edited;
    context.setOption("board", quiz.title);
    keepBoards(context);
}

void Game::manageBoards(std::string_view action, Context& context) {
    const Quiz quiz = state_.contest.quiz;
    if (action == "cover") {
        state_.uncovered = !state_.uncovered;
    } else if (action == "board-save") {
        context.offerFile(quiz.title + ".csv", toCsv(quiz));
    } else if (action == "board-new") {
        adopt({}, context);
        state_.uncovered = true;
        context.showSheet(questionsSheet);
    } else if (action == "board-next" && !state_.contest.begun()) {
        const std::vector<Quiz> boards = allBoards();
        select(boards[(std::ranges::find(boards, quiz.title, &Quiz::title) - boards.begin() + 1) % boards.size()],
               context);
    } else if (action == "board-delete" && state_.playsOwn() && state_.uncovered && !state_.contest.begun()) {
        select(shipped_->front(), context);
        std::erase_if(state_.own, [&](const Quiz& board) { return board.title == quiz.title; });
        keepBoards(context);
        context.notify(fmt::format("{} is deleted; Undo brings it back", quiz.title));
    }
}

/// Options are what outlives a game, so the user's boards are copied into one.
void Game::keepBoards(Context& context) const {
    if (const std::string packed = pack(state_.own); packed != context.option("boards")) {
        context.setOption("boards", packed);
    }
}

} // namespace trivia
