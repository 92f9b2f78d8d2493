# `build` and `run` compile parts of the runtime on the user's machine, and so must know where Eigen is.
eigen_flags = run_command('pkg-config', '--cflags-only-I', '--keep-system-cflags', 'eigen3', check: true).stdout()

configuration = configuration_data()
configuration.set_quoted('DY2CPP_VERSION', meson.project_version())
configuration.set_quoted('DY2CPP_SOURCE_RUNTIME', meson.project_source_root() / 'runtime')
configuration.set_quoted('DY2CPP_EIGEN_FOLDER', eigen_flags.strip().substring(2).replace('\\ ', ' '))
configure_file(output: 'configuration.hpp', configuration: configuration)

driver_sources = files(
  'build_flags.cpp',
  'bundle.cpp',
  'cache.cpp',
  'command_line.cpp',
  'commands/build.cpp',
  'commands/check.cpp',
  'commands/completion.cpp',
  'commands/flags.cpp',
  'commands/lower.cpp',
  'commands/man_page.cpp',
  'commands/select_runtime.cpp',
  'commands/translate.cpp',
  'commands/verify.cpp',
  'comparison.cpp',
  'compiler.cpp',
  'depfile.cpp',
  'digest.cpp',
  'environment.cpp',
  'files.cpp',
  'input_log.cpp',
  'jobs.cpp',
  'module_loader.cpp',
  'native_build.cpp',
  'outputs.cpp',
  'process.cpp',
  'program_cache.cpp',
  'runtime_sources.cpp',
  'translation.cpp',
  'usage.cpp',
)

driver_library = static_library('driver', driver_sources,
  include_directories: translator_includes,
  dependencies: [dependency('boost', modules: ['program_options']), threads],
)
driver = declare_dependency(link_with: driver_library, dependencies: [translator, threads])
