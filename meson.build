project('dy2cpp', 'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['cpp_std=c++20', 'buildtype=release', 'warning_level=2', 'libdir=lib'],
)

# g++ 12 at -O3 sees overlaps and unset values that are not there, inside std::string and std::optional.
compiler = meson.get_compiler('cpp')
if compiler.get_id() == 'gcc' and compiler.version().version_compare('<13')
  add_project_arguments('-Wno-restrict', '-Wno-maybe-uninitialized', language: 'cpp')
endif

threads = dependency('threads')

grammar = dependency('tree-sitter-python', version: '==0.23.6', required: false, allow_fallback: false)
if not grammar.found()
  run_command('scripts/fetch-grammar.sh', check: true)
  grammar = subproject('tree-sitter-python').get_variable('grammar')
endif

subdir('runtime')
subdir('src/constants')

# Each stage appends to these. Debian's tree-sitter.pc gives a wrong version, so none is asked for.
translator_sources = []
translator_dependencies = [dependency('tree-sitter'), grammar]
subdir('src/diagnostics')
subdir('src/syntax')
subdir('transforms')
subdir('src/ir')
subdir('src/symbolic')
subdir('src/types')
subdir('src/optimize')
subdir('src/emit')

translator_includes = include_directories('src', '.')
translator = declare_dependency(
  link_with: static_library('translator', translator_sources,
    include_directories: translator_includes,
    link_with: constants_library,
    dependencies: translator_dependencies,
  ),
  include_directories: translator_includes,
  dependencies: translator_dependencies,
)

subdir('src/driver')

# The stages make many small nodes, and with this allocator take a third less time. Sanitizers bring their own.
allocator = []
if get_option('b_sanitize') == 'none'
  library = compiler.find_library('mimalloc', has_headers: 'mimalloc.h', required: false)
  if library.found()
    allocator = declare_dependency(dependencies: library, compile_args: '-DDY2CPP_MIMALLOC')
  endif
endif

dy2cpp = executable('dy2cpp', 'src/driver/main.cpp', dependencies: [allocator, driver], install: true)

subdir('packaging')
subdir('tests')
subdir('examples/embedding')
subdir('examples/gpt')
