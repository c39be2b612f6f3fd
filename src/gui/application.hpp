#pragma once

namespace cellcade::gui {

/// Whether the environment names a display, or a Qt platform that needs none.
bool hasDisplay();

/// Makes the QApplication, if there is none yet. It lives until the program ends.
void startApplication();

} // namespace cellcade::gui
