#pragma once

#include "ui/session/Reply.h"

namespace landfall {

void startInBackground(std::function<void()> work, Reply reply);

/// Runs slow work that needs no engine, such as reading a file or stretching a passphrase, where it holds up neither
/// the window nor the sender. `done` or `failed` is called on the interface thread.
template <class Work, class Done>
void inBackground(QObject* context, Work work, Done done, Failed failed) {
    const detail::Parcel<std::invoke_result_t<Work&>> parcel;
    startInBackground([parcel, work = std::move(work)]() mutable { parcel.fillFrom(work); },
                      {context, parcel.handTo(std::move(done)), std::move(failed)});
}

} // namespace landfall
