// The system calls behind Python's os module. Each raises the OSError that Python would.
#pragma once

#include <cstdint>
#include <optional>

#include "dy/list.hpp"
#include "dy/str.hpp"

namespace dy::os {

str current_directory();
std::optional<str> environment_variable(const str& name);

bool exists(const str& path);
bool is_file(const str& path);
bool is_directory(const str& path);
std::int64_t file_size(const str& path);
list<str> list_directory(const str& path);

void make_directory(const str& path, std::int64_t mode);
void remove_directory(const str& path);
void remove_file(const str& path);

}  // namespace dy::os
