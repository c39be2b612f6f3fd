#pragma once

#include <string>

/// One file of the zip archive whose bytes are `archive`. Throws std::runtime_error if it is not there.
std::string unzip(const std::string& archive, const std::string& name);
