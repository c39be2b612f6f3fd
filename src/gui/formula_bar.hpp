#pragma once

#include <QWidget>

#include <functional>
#include <optional>

class QLineEdit;

namespace cellcade::gui {

/// The name box, and the line that says what the current cell is.
class FormulaBar final : public QWidget {
public:
    struct Contents {
        QString name;
        QString meaning;
        /// What the line holds once the user starts typing. None if nothing may be typed.
        std::optional<QString> draft;
        QString prompt;
    };

    /// Gets what was typed in the name box, and says whether there is such a place.
    std::function<bool(const std::string&)> onGoTo;
    std::function<void(std::string)> onEntered;
    /// The user is done here, and the grid should have the keys again.
    std::function<void()> onLeft;

    explicit FormulaBar(QWidget* parent);

    /// Leaves alone whichever box is being typed in.
    void setContents(Contents contents);
    void focusNameBox();
    void focusLine();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToName();

    QLineEdit* nameBox_;
    QLineEdit* line_;
    Contents contents_;
};

} // namespace cellcade::gui
