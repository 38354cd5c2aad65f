# What `cmake --install` installs, and what lets find_package(Romp) use a build folder as it is.

include(CMakePackageConfigHelpers)

write_basic_package_version_file(${PROJECT_BINARY_DIR}/RompConfigVersion.cmake
    COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
set(ROMP_HEADERS ${PROJECT_SOURCE_DIR}/include)
configure_file(cmake/RompConfig.cmake.in RompConfig.cmake @ONLY)
set(ROMP_HEADERS ../../../include)
configure_file(cmake/RompConfig.cmake.in installed/RompConfig.cmake @ONLY)

# The program copies itself and its libraries, just as it does to export a game.
install(CODE [[
    set(prefix "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}")
    message(STATUS "Installing: ${prefix}/bin/romp, and its libraries and their licences")
    execute_process(COMMAND "$<TARGET_FILE:romp>" install "${prefix}" COMMAND_ERROR_IS_FATAL ANY)
]])
install(DIRECTORY include/romp DESTINATION include)
install(FILES
    ${PROJECT_BINARY_DIR}/installed/RompConfig.cmake ${PROJECT_BINARY_DIR}/RompConfigVersion.cmake
    DESTINATION lib/cmake/Romp)
install(FILES packaging/org.romp.Romp.desktop DESTINATION share/applications)
install(FILES packaging/org.romp.Romp.xml DESTINATION share/mime/packages)
install(FILES content/icon.png DESTINATION share/icons/hicolor/256x256/apps
    RENAME org.romp.Romp.png)
install(FILES README.md LICENSE DESTINATION share/doc/romp)
install(FILES packaging/romp-server.service DESTINATION share/doc/romp)
install(DIRECTORY docs DESTINATION share/doc/romp)
