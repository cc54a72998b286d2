stowpix_library(stowpix-world stowpix-model)
