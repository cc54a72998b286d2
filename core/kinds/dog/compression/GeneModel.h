#pragma once

#include "kinds/dog/Genome.h"

namespace stowpix {
class Coder;
}

/// Coding functions, as `Coder` describes them, for a dog's two unpacked genes.
namespace stowpix::dog {

/// Any string of '0', '1' and '|'.
std::string codeGene(Coder &coder, GeneLayout layout, std::string_view gene);

/// As many pairs of '0' and '1' as the layout has.
std::string codePairs(Coder &coder, GeneLayout layout, std::string_view pairs);

} // namespace stowpix::dog
