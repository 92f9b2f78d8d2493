project('tree-sitter-python', 'c',
  version: '0.23.6',
  default_options: ['c_std=c11', 'warning_level=0', 'werror=false'],
)

grammar = declare_dependency(
  link_with: static_library('tree-sitter-python', 'package/src/parser.c', 'package/src/scanner.c',
    include_directories: 'package/src',
  ),
)
