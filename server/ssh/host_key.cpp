#include "server/ssh/host_key.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <stdexcept>
#include <system_error>

#include "config/system/error.hpp"
#include "config/system/state_folder.hpp"

namespace gateway {
namespace {

/// For text that libssh has allocated.
std::string adopt(char* text) {
  std::string copy = text != nullptr ? text : "";
  ssh_string_free_char(text);
  return copy;
}

int generate_key(ssh_key* key) {
#if LIBSSH_VERSION_INT >= SSH_VERSION_INT(0, 12, 0)
  return ssh_pki_generate_key(SSH_KEYTYPE_ED25519, nullptr, key);
#else
  return ssh_pki_generate(SSH_KEYTYPE_ED25519, 0, key);
#endif
}

void make_key_file(const std::filesystem::path& path) {
  ssh_key made = nullptr;
  char* exported = nullptr;
  const bool worked =
      generate_key(&made) == SSH_OK &&
      ssh_pki_export_privkey_base64(made, nullptr, nullptr, nullptr, &exported) == SSH_OK;
  ssh_key_free(made);
  const std::string content = adopt(exported);
  if (!worked) {
    throw std::runtime_error{"libssh cannot make a host key"};
  }
  config::make_private_folder(path.parent_path());
  // mkstemp gives mode 0600. The link puts a whole file in place, unless another gateway just has.
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  const bool saved =
      file >= 0 && write(file, content.data(), content.size()) == std::ssize(content) &&
      fsync(file) == 0 && (link(draft.c_str(), path.c_str()) == 0 || errno == EEXIST);
  const int error = errno;
  if (file >= 0) {
    close(file);
    unlink(draft.c_str());
  }
  if (!saved) {
    throw std::system_error{error, std::generic_category()};
  }
}

}  // namespace

Key load_host_key() {
  const auto folder = config::state_folder();
  if (!folder) {
    throw config::Error{"there is no home folder for the host key; set XDG_STATE_HOME"};
  }
  const std::filesystem::path path = *folder / "ssh_host_ed25519_key";
  try {
    if (!std::filesystem::exists(path)) {
      make_key_file(path);
    }
  } catch (const std::system_error& error) {
    throw std::runtime_error{
        fmt::format("cannot save {}: {}", path.string(), error.code().message())};
  }
  ssh_key key = nullptr;
  if (ssh_pki_import_privkey_file(path.c_str(), "", nullptr, nullptr, &key) != SSH_OK) {
    throw config::Error{fmt::format(
        "{}: cannot be read as a private key; restore it, or move it away for a new one",
        path.string())};
  }
  return {key, ssh_key_free};
}

std::string fingerprint_of(const Key& key) {
  unsigned char* hash = nullptr;
  std::size_t size = 0;
  if (ssh_get_publickey_hash(key.get(), SSH_PUBLICKEY_HASH_SHA256, &hash, &size) != SSH_OK) {
    throw std::runtime_error{"libssh cannot hash the host key"};
  }
  std::string fingerprint = adopt(ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, size));
  ssh_clean_pubkey_hash(&hash);
  return fingerprint;
}

}  // namespace gateway
