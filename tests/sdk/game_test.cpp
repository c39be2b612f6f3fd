#include "support/catch.hpp"

#include <cellcade/batch.hpp>
#include <cellcade/plugin.hpp>

using namespace cellcade;

TEST_CASE("An event goes to the one handler that takes it") {
    std::string seen;
    for (const Event& event : {Event(Tick{}), Event(ActionPressed{"left"}), Event(TextEntered{"ignored"})}) {
        handle(event, [&](const Tick&) { seen += "tick "; }, [&](const ActionPressed& press) { seen += press.action; });
    }
    CHECK(seen == "tick left");
}
