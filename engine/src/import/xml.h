#pragma once

#include "import/reader_limits.h"
#include "import/xml_element.h"

namespace waggle::detail {

/// The root element. Throws a Refusal, which gives a syntax error by line and column.
XmlElement parseXml(QByteArray text, Budget &parts);

} // namespace waggle::detail
