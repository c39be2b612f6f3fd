#include "cli/parser.hpp"
#include "cli/verbs.hpp"
#include "core/plugins/declaration.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdio>

namespace cellcade::cli {
namespace {

using Words = std::vector<std::string>;

Exit runWith(const core::Plugin& plugin, const std::string& invocation, const Verb& verb, const Words& words,
             const std::string& footer = {}) {
    std::optional<Arguments> arguments = parseArguments(invocation, verb, words, footer);
    if (!arguments) {
        return Exit::Done;
    }
    TerminalCommand command(plugin, verb, std::move(*arguments));
    return verb.run(command);
}

/// Where the words name the verb: plainly as the first of them or, if that is an option, anywhere as a flag.
Words::const_iterator findVerb(const Words& words, const Verb& verb) {
    if (!words.empty() && !words.front().starts_with('-')) {
        return words.front() == verb.name ? words.begin() : words.end();
    }
    return std::ranges::find(words, "--" + verb.name);
}

/// The verb that is named earliest, which is taken out of the words.
const Verb* takeVerb(Words& words, const std::vector<Verb>& verbs) {
    const auto verb = std::ranges::min_element(verbs, {}, [&](const Verb& each) { return findVerb(words, each); });
    if (findVerb(words, *verb) == words.end()) {
        return nullptr;
    }
    words.erase(findVerb(words, *verb));
    return &*verb;
}

std::string listed(const std::vector<Verb>& verbs) {
    std::string text = "Verbs, which need no display:\n";
    for (const Verb& verb : verbs) {
        text += fmt::format("  {:<14}{}\n", verb.name + ' ', verb.summary);
    }
    return text + '\n';
}

std::string optionsOf(const GameInfo& game) {
    std::string text;
    for (const Option* option : core::shownOptions(game)) {
        text += fmt::format("  {:<14}{}: {} (default: {})\n", option->key + ' ', option->label, option->allowed(),
                            option->initial.empty() ? "none" : option->initial);
    }
    return text.empty() ? text : "Keys for --set:\n" + text + '\n';
}

Exit runGame(core::Catalog& catalog, const core::Plugin& plugin, Words words) {
    if (!plugin.error.empty()) {
        throw Error("{}", plugin.error);
    }
    const std::string invocation = "cellcade " + plugin.info.id;
    std::vector<Verb> verbs = plugin.info.verbs;
    verbs.push_back(runVerb(plugin));
    if (const Verb* verb = takeVerb(words, verbs)) {
        return runWith(plugin, invocation + ' ' + verb->name, *verb, words,
                       verb->name == "run" ? optionsOf(plugin.info) : "");
    }
    if (!words.empty() && !words.front().starts_with('-')) {
        throw Error("{} has no verb \"{}\"; see `{} --help`", plugin.info.id, words.front(), invocation);
    }
    return runWith(plugin, invocation, windowVerb(catalog, &plugin), words, listed(verbs) + optionsOf(plugin.info));
}

/// The one game that has the verb in the words. An outside game never takes a verb from a built-in one.
const core::Plugin* ownerOfVerb(core::Catalog& catalog, const Words& words) {
    std::vector<const core::Plugin*> owners;
    auto earliest = words.end();
    for (const core::Plugin* plugin : catalog.all()) {
        for (const Verb& verb : plugin->info.verbs) {
            const auto place = findVerb(words, verb);
            if (place < earliest) {
                earliest = place;
                owners = {plugin};
            } else if (place == earliest && !owners.empty() && plugin->builtIn == owners.front()->builtIn) {
                owners.push_back(plugin);
            }
        }
    }
    if (owners.size() > 1) {
        throw Error("several games have \"{0}\"; say `cellcade {1} {0}` or `cellcade {2} {0}`", *earliest,
                    owners[0]->info.id, owners[1]->info.id);
    }
    return owners.empty() ? nullptr : owners.front();
}

Exit dispatch(Words words) {
    if (words == Words{"--version"}) {
        fmt::print("Cellcade {}\n", CELLCADE_VERSION);
        return Exit::Done;
    }
    core::Catalog catalog;
    const core::Plugin engine{.resources = std::make_shared<core::GameResources>("")};
    if (words.empty()) {
        return runWith(engine, "cellcade", windowVerb(catalog, nullptr), words);
    }
    const std::vector<Verb> verbs{listVerb(catalog), benchVerb(catalog), checkVerb(catalog)};
    if (const Verb* verb = takeVerb(words, verbs)) {
        return runWith(engine, "cellcade " + verb->name, *verb, words);
    }
    if (const core::Plugin* plugin = catalog.find(words.front())) {
        return runGame(catalog, *plugin, {words.begin() + 1, words.end()});
    }
    if (const core::Plugin* plugin = ownerOfVerb(catalog, words)) {
        return runGame(catalog, *plugin, words);
    }
    if (!words.front().starts_with('-')) {
        throw Error("there is no game \"{}\"; see `cellcade list`", words.front());
    }
    std::string games = "Games (`cellcade GAME` opens one, `cellcade GAME --help` gives its verbs):\n";
    for (const core::Plugin* plugin : catalog.all()) {
        games += fmt::format("  {:<14}{}\n", plugin->info.id + ' ', plugin->info.title);
    }
    return runWith(engine, "cellcade", windowVerb(catalog, nullptr), words, games + '\n' + listed(verbs));
}

} // namespace
} // namespace cellcade::cli

int main(int argc, char** argv) {
#ifdef __GLIBC__
    // Otherwise every buffer of a batch goes back to the kernel and is faulted in again, which costs a third of the
    // time.
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
    try {
        return static_cast<int>(cellcade::cli::dispatch({argv + 1, argv + argc}));
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "cellcade: %s\n", fault.what());
        return static_cast<int>(cellcade::Exit::BadInput);
    }
}
