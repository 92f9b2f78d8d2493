# src/*.cpp: what every program links.
runtime_core_sources = files(
  'src/binary_file.cpp',
  'src/bytes.cpp',
  'src/codec.cpp',
  'src/dict.cpp',
  'src/exception.cpp',
  'src/exception_details.cpp',
  'src/field_format.cpp',
  'src/float_text.cpp',
  'src/floating.cpp',
  'src/format.cpp',
  'src/generator.cpp',
  'src/integer.cpp',
  'src/key.cpp',
  'src/memory.cpp',
  'src/number_parsing.cpp',
  'src/os_error.cpp',
  'src/percent_format.cpp',
  'src/print.cpp',
  'src/program.cpp',
  'src/sequence.cpp',
  'src/set.cpp',
  'src/slice.cpp',
  'src/sort.cpp',
  'src/str.cpp',
  'src/text_buffer.cpp',
  'src/text_file.cpp',
  'src/text_methods.cpp',
  'src/unicode.cpp',
  'src/wide.cpp',
)

# src/<part>/*.cpp: what only programs that include dy/<part>.hpp link. These files alone may use Eigen.
runtime_part_sources = files(
  'src/array/broadcast.cpp',
  'src/array/buffer.cpp',
  'src/array/dims.cpp',
  'src/array/element_text.cpp',
  'src/array/errors.cpp',
  'src/array/evaluate.cpp',
  'src/array/layout.cpp',
  'src/array/loop_nest.cpp',
  'src/array/memory_formats.cpp',
  'src/array/reduce.cpp',
  'src/array/subscript.cpp',
  'src/array/text.cpp',
  'src/array/views.cpp',
  'src/bit_source/integers.cpp',
  'src/bit_source/legacy.cpp',
  'src/bit_source/pcg64.cpp',
  'src/clock/clock.cpp',
  'src/cmath/cmath.cpp',
  'src/complex/complex.cpp',
  'src/complex_linalg/orthogonal.cpp',
  'src/complex_linalg/spectral.cpp',
  'src/complex_linalg/triangular.cpp',
  'src/eigenvalues/spectral.cpp',
  'src/fft/fft.cpp',
  'src/linalg/triangular.cpp',
  'src/math/functions.cpp',
  'src/math/gamma.cpp',
  'src/math/sums.cpp',
  'src/matmul/einsum.cpp',
  'src/matmul/matmul.cpp',
  'src/matmul/product.cpp',
  'src/mersenne_twister/mersenne_twister.cpp',
  'src/mersenne_twister/sha512.cpp',
  'src/os/os.cpp',
  'src/regex/character_set.cpp',
  'src/regex/matcher.cpp',
  'src/regex/parser.cpp',
  'src/regex/scanner.cpp',
  'src/sorting/sorting.cpp',
  'src/svd/orthogonal.cpp',
)

eigen = dependency('eigen3', version: '>=3.4', include_type: 'system')
runtime_includes = include_directories('include')
runtime_flags = ['-ffp-contract=off', '-fno-math-errno', '-fno-trapping-math']
runtime_warnings = ['-Wpedantic', '-Wshadow', '-Wconversion']

runtime_core_library = static_library('dy_core', runtime_core_sources,
  include_directories: runtime_includes,
  cpp_args: runtime_flags + runtime_warnings,
)
runtime_library = static_library('dy', runtime_part_sources,
  objects: runtime_core_library.extract_all_objects(recursive: false),
  include_directories: runtime_includes,
  cpp_args: runtime_flags + runtime_warnings,
  dependencies: eigen,
)

runtime_headers = declare_dependency(
  include_directories: runtime_includes,
  compile_args: runtime_flags,
  dependencies: threads,
)
runtime_core = declare_dependency(link_with: runtime_core_library, dependencies: runtime_headers)
runtime = declare_dependency(link_with: runtime_library, dependencies: runtime_headers)
