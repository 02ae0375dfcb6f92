#pragma once

#include "models/Status.h"

#include <QStackedWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace landfall::kit {

class IconView;

/// Shows its content, or else why there is none and what to do next.
class StateView : public QStackedWidget {
    Q_OBJECT
public:
    enum class State { Content, Loading, Empty, NoMatch, Failed };
    struct Notice {
        QString heading;
        QString sentence;
        QString actionText;
        std::function<void()> action;
        QString icon; ///< Instead of the state's own.
    };

    explicit StateView(QWidget* content, QWidget* parent = nullptr);

    void showContent();
    void showLoading();
    void showNotice(State state, Notice notice);
    [[nodiscard]] State state() const { return m_state; }

private:
    State m_state = State::Content;
    IconView* m_icon;
    QLabel* m_heading;
    QLabel* m_sentence;
    QPushButton* m_button;
    std::function<void()> m_action;
};

} // namespace landfall::kit
