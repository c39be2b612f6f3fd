#pragma once

#include <SDL.h>

namespace cellcade::gui {

/// Starts one of SDL's subsystems as a guest in a Qt program.
inline bool startSdl(std::uint32_t subsystem) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window, so to it the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    return SDL_InitSubSystem(subsystem) == 0;
}

} // namespace cellcade::gui
