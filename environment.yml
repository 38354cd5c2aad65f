# Everything Romp is built, tested and checked with. ./run installs it into .env/.
name: romp
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Build
  - gxx=15.3
  - cmake=4.4
  - ninja=1.13
  - ccache=4.14
  # Window, input, GPU
  - sdl3=3.4.12
  - libvulkan-headers=1.4.341
  - libvulkan-loader=1.4.341
  - vulkan-memory-allocator=3.3
  - glslang=16.6
  - mesa-lavapipe=26.2
  - vulkan-validation-layers=1.4.341
  # Simulation
  - jolt-physics=5.5.0
  - glm=1.0.3
  - xxhash=0.8.3
  # Scripts
  - lua=5.5.0
  # Models and pictures
  - assimp=6.0.5
  - meshoptimizer=1.0.1
  - libpng=1.6
  - libjpeg-turbo=3.2
  - giflib=6.1
  # Interface
  - imgui=1.92
  - implot=0.17
  - freetype=2.14
  - libraqm=0.11
  - font-ttf-ubuntu=0.83
  - font-ttf-dejavu-sans-mono=2.37 # It holds DejaVu Sans, for Arabic, Hebrew and signs.
  - font-ttf-noto-emoji=2.034
  - font-ttf-source-code-pro=2.038
  # Sound
  - openal-soft=1.25
  - libsndfile=1.2.2
  - alsa-lib=1.2.16
  # With 262, OpenAL fails to load PulseAudio's library, and most desktops are then silent.
  - libsystemd0=257
  # Playing together
  - asio=1.36
  - libsodium=1.0
  - zstd=1.5
  # Files, command line, logs
  - nlohmann_json=3.12
  - yaml-cpp=0.8
  - libzip=1.11
  - cli11=2.7
  - spdlog=1.17
  - fmt=12.1
  # Checks
  - gtest=1.18
  - tracy-profiler-client=0.13.1
  - clang-tools=22
  - clang-22 # The built-in headers that clang-tidy needs.
  - shellcheck=0.11
  - stylua=2.5.2
  - lua-language-server=3.17.1
