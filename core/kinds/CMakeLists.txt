stowpix_subfolders()

# Each subfolder builds the library stowpix-<folder>.
get_directory_property(kinds SUBDIRECTORIES)
list(TRANSFORM kinds REPLACE ".*/" "stowpix-")
add_library(stowpix-kinds STATIC BuiltInKinds.cpp BuiltInKinds.h)
target_link_libraries(stowpix-kinds PUBLIC stowpix-model ${kinds})
