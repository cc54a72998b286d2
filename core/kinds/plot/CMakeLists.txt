stowpix_library(stowpix-plot stowpix-model)
stowpix_resources(stowpix-plot plot)
