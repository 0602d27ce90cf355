#pragma once

#include <filesystem>
#include <optional>

namespace server {

/// Where this user's servers keep what must outlast them. None if there is no home folder.
std::optional<std::filesystem::path> state_folder();

/// Makes whatever is missing of `folder`, for its owner alone. Throws std::system_error.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace server
