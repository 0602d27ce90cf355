#include "tests/support/emulator.hpp"

#ifndef HAS_LIBVTERM

#include "tests/support/skip.hpp"

std::unique_ptr<test::Emulator> test::Emulator::make(int /*rows*/, int /*columns*/) {
  skip_for_lack_of("libvterm", "libvterm-dev");
}

#else

#include <vterm.h>

#include <algorithm>
#include <array>

namespace test {
namespace {

int note_property(VTermProp property, VTermValue* value, void* user) {
  auto& state = *static_cast<Emulator::State*>(user);
  if (property == VTERM_PROP_ALTSCREEN) {
    state.alternate_screen = value->boolean != 0;
  } else if (property == VTERM_PROP_CURSORVISIBLE) {
    state.cursor_visible = value->boolean != 0;
  } else if (property == VTERM_PROP_MOUSE) {
    state.mouse_reported = value->number != VTERM_PROP_MOUSE_NONE;
  }
  return 1;
}

class VtermEmulator final : public Emulator {
 public:
  VtermEmulator(int rows, int columns) : vterm_{vterm_new(rows, columns), vterm_free} {
    callbacks_.bell = [](void* state) { return ++static_cast<State*>(state)->bells; };
    callbacks_.settermprop = note_property;
    vterm_set_utf8(vterm_.get(), 1);
    VTermScreen* screen = vterm_obtain_screen(vterm_.get());
    vterm_screen_set_callbacks(screen, &callbacks_, &state_);
    vterm_screen_enable_altscreen(screen, 1);
    vterm_screen_reset(screen, 1);
  }

  void receive(std::string_view bytes) override {
    vterm_input_write(vterm_.get(), bytes.data(), bytes.size());
  }

  void resize(int rows, int columns) override { vterm_set_size(vterm_.get(), rows, columns); }

  std::string click(int row, int column) override {
    vterm_mouse_move(vterm_.get(), row, column, VTERM_MOD_NONE);
    vterm_mouse_button(vterm_.get(), 1, true, VTERM_MOD_NONE);
    vterm_mouse_button(vterm_.get(), 1, false, VTERM_MOD_NONE);
    std::array<char, 256> report{};
    return {report.data(), vterm_output_read(vterm_.get(), report.data(), report.size())};
  }

  Cell cell(int row, int column) const override {
    VTermScreenCell found{};
    vterm_screen_get_cell(vterm_obtain_screen(vterm_.get()), {row, column}, &found);
    return {.character = found.chars[0] == 0 ? U' ' : found.chars[0],
            .width = std::max<int>(found.width, 1),
            .is_reversed = found.attrs.reverse != 0,
            .has_colour = (found.fg.type & VTERM_COLOR_DEFAULT_FG) == 0 ||
                          (found.bg.type & VTERM_COLOR_DEFAULT_BG) == 0};
  }

  State state() const override { return state_; }

 private:
  VTermScreenCallbacks callbacks_{};
  State state_;
  std::unique_ptr<VTerm, void (*)(VTerm*)> vterm_;
};

}  // namespace

std::unique_ptr<Emulator> Emulator::make(int rows, int columns) {
  return std::make_unique<VtermEmulator>(rows, columns);
}

}  // namespace test

#endif
