stowpix_library(stowpix-code stowpix-model)
