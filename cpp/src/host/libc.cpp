// Replaces the parts of the C and C++ runtimes that would need Emscripten's JavaScript or WASI.
// Every fatal condition becomes a trap, which reaches the page as a WebAssembly.RuntimeError.
#include <malloc.h>

#include <cstddef>
#include <cstdlib>
#include <new>

// NOLINTBEGIN(readability-identifier-naming): the runtimes chose these names.
_LIBCPP_BEGIN_NAMESPACE_STD
// Whether this is declared noexcept depends on the version of libc++.
constexpr bool abort_is_noexcept = noexcept(__libcpp_verbose_abort("-"));
void __libcpp_verbose_abort(const char* /*format*/, ...) noexcept(abort_is_noexcept) { __builtin_trap(); }
_LIBCPP_END_NAMESPACE_STD

extern "C" {
void abort() { __builtin_trap(); }
void __cxa_pure_virtual() { __builtin_trap(); }
// A game has that of runtime/console.cpp instead, which first says what failed.
[[gnu::weak]] void __assert_fail(const char* /*condition*/, const char* /*file*/, int /*line*/, const char* /*where*/) {
  __builtin_trap();
}

// An instance is dropped, never exited.
int __cxa_atexit(void (* /*destructor*/)(void*), void* /*object*/, void* /*library*/) { return 0; }

// JavaScript sees that memory has grown from its views being detached.
void emscripten_notify_memory_growth(std::size_t /*memory_index*/) {}
}
// NOLINTEND(readability-identifier-naming)

void* operator new(std::size_t size) {
  void* memory = std::malloc(size == 0 ? 1 : size);
  if (memory == nullptr) __builtin_trap();
  return memory;
}

void* operator new(std::size_t size, std::align_val_t alignment) {
  void* memory = memalign(static_cast<std::size_t>(alignment), size == 0 ? 1 : size);
  if (memory == nullptr) __builtin_trap();
  return memory;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(size == 0 ? 1 : size);
}

void* operator new[](std::size_t size, const std::nothrow_t& tag) noexcept { return operator new(size, tag); }

void operator delete(void* memory) noexcept { std::free(memory); }

void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
