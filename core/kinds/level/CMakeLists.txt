stowpix_library(stowpix-level stowpix-model stowpix-pixels)
