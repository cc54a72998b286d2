#pragma once

#include "kinds/dog/Record.h"
#include "model/Description.h"

/// A dog in words.
namespace stowpix::dog {

Description descriptionOf(const Record &record);

/// Every trait, under headings.
std::vector<Fact> detailsOf(const Record &record);

} // namespace stowpix::dog
