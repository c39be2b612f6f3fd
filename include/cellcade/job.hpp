#pragma once

#include <cellcade/archive.hpp>
#include <cellcade/task.hpp>

#include <memory>
#include <string_view>

namespace cellcade {

/// Slow work, as a value that holds a copy of its input:
///
///     struct Generate {
///         static constexpr std::string_view name = "generate";
///         std::uint64_t seed = 0;
///         void persist(Archive& archive) { archive.field("seed", seed); }
///         Puzzle run(Task& task) const;
///     };
///
/// Start it with Context::start, and list it in GameInfo::jobs so that a save can start it again.
template <class T>
concept Job = std::default_initializable<T> && requires(T job, const T constant, Archive& archive, Task& task) {
    { T::name } -> std::convertible_to<std::string_view>;
    job.persist(archive);
    constant.run(task);
};

template <Job J>
using JobResult = decltype(std::declval<const J&>().run(std::declval<Task&>()));

/// A job as the engine holds it.
class AnyJob {
public:
    virtual ~AnyJob() = default;

    virtual std::string_view name() const = 0;
    virtual std::unique_ptr<AnyJob> clone() const = 0;
    virtual void persist(Archive& archive) = 0;
    virtual std::shared_ptr<const void> run(Task& task) const = 0;
};

template <Job J>
class JobModel final : public AnyJob {
public:
    explicit JobModel(J job) : job_(std::move(job)) {}

    std::string_view name() const override { return J::name; }
    std::unique_ptr<AnyJob> clone() const override { return std::make_unique<JobModel>(job_); }
    void persist(Archive& archive) override { job_.persist(archive); }
    std::shared_ptr<const void> run(Task& task) const override {
        return std::make_shared<JobResult<J>>(job_.run(task));
    }

private:
    J job_;
};

/// An entry for GameInfo::jobs.
template <Job J>
std::shared_ptr<const AnyJob> jobKind() {
    return std::make_shared<JobModel<J>>(J{});
}

} // namespace cellcade
