#pragma once

#include <filesystem>
#include <optional>

namespace config {

/// Where this user's high scores and ssh host key are kept. None if there is no home folder.
std::optional<std::filesystem::path> state_folder();

/// Makes whatever is missing of `folder`, for its owner alone. Throws std::system_error.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace config
