#pragma once

#include <string>

/// A temporary folder that holds the XDG folders for as long as it lives. Every test program runs inside one.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    std::string path(const std::string& name) const { return folder_ + '/' + name; }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;

private:
    void becomeHome() const;

    std::string folder_;
    const Scratch* outer_;
};
