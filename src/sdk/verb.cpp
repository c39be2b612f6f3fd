#include <cellcade/verb.hpp>

#include <chrono>

namespace cellcade {

double secondsPerCall(const std::function<void()>& work, double seconds) {
    using Clock = std::chrono::steady_clock;
    work(); // Warms caches and builds tables.
    const Clock::time_point start = Clock::now();
    for (int calls = 1;; ++calls) {
        work();
        if (const double elapsed = std::chrono::duration<double>(Clock::now() - start).count(); elapsed >= seconds) {
            return elapsed / calls;
        }
    }
}

} // namespace cellcade
