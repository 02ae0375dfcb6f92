#include "ui/kit/StateView.h"

#include "ui/kit/IconView.h"
#include "ui/kit/Icons.h"
#include "ui/kit/Labels.h"
#include "ui/kit/Layouts.h"

namespace landfall::kit {
namespace {

QString noticeIconOf(StateView::State state) {
    switch (state) {
    case StateView::State::Loading: return "clock";
    case StateView::State::NoMatch: return "search";
    case StateView::State::Failed: return "error";
    default: return "intents";
    }
}

} // namespace

StateView::StateView(QWidget* content, QWidget* parent)
    : QStackedWidget(parent), m_icon(new IconView(40)), m_heading(label({}, Look::Heading)),
      m_sentence(paragraph({}, Tone::Muted)), m_button(button("noticeAction", {})) {
    auto* notice = new Card;
    m_heading->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignCenter);
    QHBoxLayout* sentence = row({nullptr, m_sentence, nullptr});
    sentence->setStretch(0, 1);
    sentence->setStretch(1, 3);
    sentence->setStretch(2, 1);
    notice->body()->addStretch(4);
    notice->body()->addWidget(m_icon, 0, Qt::AlignHCenter);
    notice->body()->addWidget(m_heading);
    notice->body()->addLayout(sentence);
    notice->body()->addSpacing(space::tiny);
    notice->body()->addWidget(m_button, 0, Qt::AlignHCenter);
    notice->body()->addStretch(5);
    addWidget(content);
    addWidget(notice);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (const auto action = m_action)
            action();
    });
}

void StateView::showContent() {
    m_state = State::Content;
    setCurrentIndex(0);
}

void StateView::showLoading() {
    showNotice(State::Loading, {tr("Loading…"), tr("Reading the ledger.")});
}

void StateView::showNotice(State state, Notice notice) {
    m_state = state;
    m_icon->setIcon(icon(notice.icon.isEmpty() ? noticeIconOf(state) : notice.icon,
                         state == State::Failed ? Tone::Danger : Tone::Muted));
    m_heading->setText(notice.heading);
    m_sentence->setText(notice.sentence);
    m_button->setText(notice.actionText);
    m_button->setVisible(!notice.actionText.isEmpty());
    m_action = std::move(notice.action);
    setCurrentIndex(1);
}

} // namespace landfall::kit
