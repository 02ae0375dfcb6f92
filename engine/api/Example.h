#pragma once

#include <QString>

namespace landfall::api {

/// A curl command that pays a little SOL to a new address whose key nobody keeps. It is for the sandbox only.
QString exampleTransfer(const QString& url, const QString& token, const QString& wallet);

} // namespace landfall::api
