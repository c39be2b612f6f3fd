#include "cli/verbs.hpp"
#include "core/conformance/conformance.hpp"
#include "core/storage/files.hpp"

#include <filesystem>

namespace cellcade::cli {
namespace {

Exit checkPlugin(Command& command, const core::Plugin* plugin) {
    if (plugin == nullptr || !plugin->error.empty()) {
        throw Error("{}",
                    plugin ? plugin->error : fmt::format("there is no game or module \"{}\"", command.text("PLUGIN")));
    }
    const std::uint64_t seed = command.seed();
    Exit exit = Exit::Done;
    for (const core::Check& check : core::conformanceChecks()) {
        // Printed first, so that a crash shows which check it was in.
        command.print(fmt::format("{}: ", check.promise));
        try {
            check.run(*plugin, seed);
            command.print("ok\n");
        } catch (const std::exception& fault) {
            command.print(fmt::format("FAILED: {}\n", fault.what()));
            exit = Exit::NoAnswer;
        }
    }
    return exit;
}

Exit check(Command& command, core::Catalog& catalog) {
    const std::string name = command.text("PLUGIN");
    if (core::extensionOf(name) != "so") {
        return checkPlugin(command, catalog.find(name));
    }
    const std::filesystem::path module = std::filesystem::absolute(name);
    core::Catalog beside({{module.parent_path(), module.parent_path()}});
    return checkPlugin(command, beside.find(module.stem().string()));
}

} // namespace

Verb checkVerb(core::Catalog& catalog) {
    return {.name = "check",
            .summary = "Run the conformance suite on a game",
            .example = "cellcade check build/mygame.so --seed 1",
            .parameters = {{.name = "PLUGIN", .help = "A game's id, or the path of its module", .required = true}},
            .seeded = true,
            .run = [&catalog](Command& command) { return check(command, catalog); }};
}

} // namespace cellcade::cli
