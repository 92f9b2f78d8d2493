meson.get_compiler('cpp').has_header('doctest/doctest.h', required: true)
doctest = declare_dependency(link_whole: static_library('doctest_main', 'doctest_main.cpp', build_by_default: false))

subdir('unit')
subdir('runtime')
