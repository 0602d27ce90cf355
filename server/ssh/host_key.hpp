#pragma once

#include <libssh/libssh.h>

#include <memory>
#include <string>

namespace gateway {

using Key = std::unique_ptr<ssh_key_struct, decltype(&ssh_key_free)>;

/// The key in the state folder, which is made the first time. Throws if it cannot be had; a damaged
/// one is never replaced, since guests would take a new key for an attack.
Key load_host_key();

/// As ssh shows it: "SHA256:...".
std::string fingerprint_of(const Key& key);

}  // namespace gateway
