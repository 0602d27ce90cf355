// Preloaded into the real server, this counts its heap allocations in the file that
// ALLOCATION_COUNT_FILE names. It stands in for glibc's entry points, and so must use their names.

#include <fcntl.h>
#include <sys/mman.h>

#include <atomic>
#include <cstdint>
#include <cstdlib>

namespace {

std::atomic<std::uint64_t>* counter = nullptr;

[[gnu::constructor]] void map_counter() {
  const char* path = std::getenv("ALLOCATION_COUNT_FILE");
  const int file = path == nullptr ? -1 : open(path, O_RDWR);
  void* shared = mmap(nullptr, sizeof *counter, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (shared == MAP_FAILED) {
    std::abort();
  }
  counter = static_cast<std::atomic<std::uint64_t>*>(shared);
}

void* counted(void* memory) {
  if (counter != nullptr) {
    ++*counter;
  }
  return memory;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
extern "C" {
void* __libc_malloc(std::size_t);
void* __libc_calloc(std::size_t, std::size_t);
void* __libc_realloc(void*, std::size_t);
void* __libc_memalign(std::size_t, std::size_t);

void* malloc(std::size_t size) noexcept { return counted(__libc_malloc(size)); }
void* calloc(std::size_t count, std::size_t size) noexcept {
  return counted(__libc_calloc(count, size));
}
void* realloc(void* old, std::size_t size) noexcept { return counted(__libc_realloc(old, size)); }
void* aligned_alloc(std::size_t alignment, std::size_t size) noexcept {
  return counted(__libc_memalign(alignment, size));
}
}
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
