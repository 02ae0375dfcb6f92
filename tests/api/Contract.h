#pragma once

#include "tests/api/Exchange.h"

// Holds answers to resources/openapi.json. It shares no code with the server's own reading of that document.
namespace landfall::test {

const QJsonObject& openApiDocument();

/// Each way in which the answer departs from the document. A member that the document does not name is one.
QStringList departuresOf(const QString& method, const QString& path, const Reply& reply);

} // namespace landfall::test
