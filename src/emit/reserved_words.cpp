#include "emit/reserved_words.hpp"

#include <algorithm>
#include <unordered_set>

namespace dy2cpp::emit {
namespace {

constexpr std::string_view keywords =
    "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
    "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if import "
    "inline int long module mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected "
    "public register reinterpret_cast requires return short signed sizeof static static_assert static_cast struct "
    "switch template this thread_local throw true try typedef typeid typename typeof union unsigned using virtual "
    "void volatile wchar_t while xor xor_eq ";

/// The macros that the standard headers define with glibc: first by how they start, then the rest.
constexpr std::string_view macro_prefixes =
    "SYS_ LC_ FP_ PTHREAD_ CLOCK_ ADJ_ MOD_ STA_ CPU_ CLONE_ SCHED_ FLT_ DBL_ LDBL_ ATOMIC_ HUGE_VAL INT8_ INT16_ "
    "INT32_ INT64_ INT_ INTMAX_ INTPTR_ UINT SNAN M_ DY_ EIGEN_ pthread_ ";

constexpr std::string_view macros =
    "AIO_PRIO_DELTA_MAX BC_BASE_MAX BC_DIM_MAX BC_SCALE_MAX BC_STRING_MAX BIG_ENDIAN BOOL_MAX BOOL_WIDTH BUFSIZ "
    "BYTE_ORDER CHARCLASS_NAME_MAX CHAR_BIT CHAR_MAX CHAR_MIN CHAR_WIDTH CLOCKS_PER_SEC CLOSE_RANGE_CLOEXEC "
    "CLOSE_RANGE_UNSHARE COLL_WEIGHTS_MAX CSIGNAL DECIMAL_DIG DELAYTIMER_MAX E2BIG EACCES EADDRINUSE EADDRNOTAVAIL "
    "EADV EAFNOSUPPORT EAGAIN EALREADY EBADE EBADF EBADFD EBADMSG EBADR EBADRQC EBADSLT EBFONT EBUSY ECANCELED ECHILD "
    "ECHRNG ECOMM ECONNABORTED ECONNREFUSED ECONNRESET EDEADLK EDEADLOCK EDESTADDRREQ EDOM EDOTDOT EDQUOT EEXIST "
    "EFAULT EFBIG EHOSTDOWN EHOSTUNREACH EHWPOISON EIDRM EILSEQ EINPROGRESS EINTR EINVAL EIO EISCONN EISDIR EISNAM "
    "EKEYEXPIRED EKEYREJECTED EKEYREVOKED EL2HLT EL2NSYNC EL3HLT EL3RST ELIBACC ELIBBAD ELIBEXEC ELIBMAX ELIBSCN "
    "ELNRNG ELOOP EMEDIUMTYPE EMFILE EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENAVAIL ENETDOWN ENETRESET ENETUNREACH "
    "ENFILE ENOANO ENOBUFS ENOCSI ENODATA ENODEV ENOENT ENOEXEC ENOKEY ENOLCK ENOLINK ENOMEDIUM ENOMEM ENOMSG ENONET "
    "ENOPKG ENOPROTOOPT ENOSPC ENOSR ENOSTR ENOSYS ENOTBLK ENOTCONN ENOTDIR ENOTEMPTY ENOTNAM ENOTRECOVERABLE "
    "ENOTSOCK ENOTSUP ENOTTY ENOTUNIQ ENXIO EOF EOPNOTSUPP EOVERFLOW EOWNERDEAD EPERM EPFNOSUPPORT EPIPE EPROTO "
    "EPROTONOSUPPORT EPROTOTYPE ERANGE EREMCHG EREMOTE EREMOTEIO ERESTART ERFKILL EROFS ESHUTDOWN ESOCKTNOSUPPORT "
    "ESPIPE ESRCH ESRMNT ESTALE ESTRPIPE ETIME ETIMEDOUT ETOOMANYREFS ETXTBSY EUCLEAN EUNATCH EUSERS EWOULDBLOCK "
    "EXDEV EXFULL EXIT_FAILURE EXIT_SUCCESS EXPR_NEST_MAX FD_CLR FD_ISSET FD_SET FD_SETSIZE FD_ZERO FILENAME_MAX "
    "FOPEN_MAX F_LOCK F_OK F_TEST F_TLOCK F_ULOCK HOST_NAME_MAX INFINITY IOV_MAX LINE_MAX LITTLE_ENDIAN LLONG_MAX "
    "LLONG_MIN LLONG_WIDTH LOGIN_NAME_MAX LONG_BIT LONG_LONG_MAX LONG_LONG_MIN LONG_MAX LONG_MIN LONG_WIDTH L_INCR "
    "L_SET L_XTND L_ctermid L_cuserid L_tmpnam MATH_ERREXCEPT MATH_ERRNO MAXFLOAT MAX_CANON MAX_INPUT MB_CUR_MAX "
    "MB_LEN_MAX MQ_PRIO_MAX NAME_MAX NAN NDEBUG NFDBITS NGROUPS_MAX NL_ARGMAX NL_LANGMAX NL_MSGMAX NL_NMAX NL_SETMAX "
    "NL_TEXTMAX NULL NZERO PATH_MAX PDP_ENDIAN PIPE_BUF PTRDIFF_MAX PTRDIFF_MIN PTRDIFF_WIDTH P_tmpdir RAND_MAX "
    "RENAME_EXCHANGE RENAME_NOREPLACE RENAME_WHITEOUT RE_DUP_MAX RTSIG_MAX R_OK SCHAR_MAX SCHAR_MIN SCHAR_WIDTH "
    "SEEK_CUR SEEK_DATA SEEK_END SEEK_HOLE SEEK_SET SEM_VALUE_MAX SHRT_MAX SHRT_MIN SHRT_WIDTH SIG_ATOMIC_MAX "
    "SIG_ATOMIC_MIN SIG_ATOMIC_WIDTH SIZE_MAX SIZE_WIDTH SSIZE_MAX STDERR_FILENO STDIN_FILENO STDOUT_FILENO "
    "TEMP_FAILURE_RETRY TIMER_ABSTIME TIME_UTC TMP_MAX TTY_NAME_MAX UCHAR_MAX UCHAR_WIDTH ULLONG_MAX ULLONG_WIDTH "
    "ULONG_LONG_MAX ULONG_MAX ULONG_WIDTH USHRT_MAX USHRT_WIDTH WCHAR_MAX WCHAR_MIN WCHAR_WIDTH WCONTINUED WEOF "
    "WEXITED WEXITSTATUS WIFCONTINUED WIFEXITED WIFSIGNALED WIFSTOPPED WINT_MAX WINT_MIN WINT_WIDTH WNOHANG WNOWAIT "
    "WORD_BIT WSTOPPED WSTOPSIG WTERMSIG WUNTRACED W_OK XATTR_LIST_MAX XATTR_NAME_MAX XATTR_SIZE_MAX X_OK alloca "
    "assert assert_perror be16toh be32toh be64toh errno htobe16 htobe32 htobe64 htole16 htole32 htole64 i386 "
    "issubnormal le16toh le32toh le64toh linux math_errhandling offsetof sched_priority stderr stdin stdout strdupa "
    "strndupa unix va_arg va_copy va_end va_list va_start ";

/// What the same headers declare in the global namespace, apart from variants with an `f` or `l` at the end.
constexpr std::string_view c_library =
    "Eigen FILE a64l abort abs accept access acct acos acosh alarm arc4random asctime asin asinh asprintf atan atan2 "
    "atanh atexit atof atoi atol bcopy bind brk bsearch btowc bzero calloc canonicalize cbrt ceil chdir chown chroot "
    "clearenv clearerr clock clone close closefrom confstr connect copysign cos cosh crypt ctermid ctime cuserid "
    "daddl daemon daylight ddivl dfmal difftime div dmull dprintf drand48 drem dsqrtl dsubl dup dup2 dup3 duplocale "
    "dysize eaccess ecvt endusershell environ erand48 erf erfc euidaccess execl execle execlp execv execve execveat "
    "execvp execvpe exit exp exp10 exp2 expm1 fabs faccessat fadd fchdir fchown fchownat fclose fcloseall fcvt "
    "fdatasync fdim fdiv fdopen feof ferror fexecve fflush ffma ffs fgetc fgetpos fgets fgetwc fgetws fileno finite "
    "flockfile floor fma fmax fmaximum fmaxmag fmemopen fmin fminimum fminmag fmod fmul fopen fopencookie fork "
    "fpathconf fprintf fputc fputs fputwc fputws fread free freelocale freopen frexp fromfp fromfpx fscanf fseek "
    "fseeko fsetpos fsqrt fsub fsync ftell ftello ftruncate ftrylockfile funlockfile fwide fwprintf fwrite fwscanf "
    "gamma gcvt getc getchar getcpu getcwd getdate getdelim getdomainname getdtablesize getegid getentropy getenv "
    "geteuid getgid getgroups gethostid gethostname getline getloadavg getlogin getpagesize getpass getpayload "
    "getpgid getpgrp getpid getppid getpt getresgid getresuid getsid getsubopt gettid getuid getusershell getw getwc "
    "getwchar getwd gmtime grantpt hypot ilogb index initstate isalnum isalpha isascii isatty isblank iscntrl isctype "
    "isdigit isgraph isinf islower isnan isprint ispunct isspace isupper isxdigit itimerspec j0 j1 jn jrand48 kill "
    "l64a labs lchown lcong48 lconv ldexp ldiv lgamma link linkat listen llabs lldiv llogb llrint llround localeconv "
    "localtime lockf log log10 log1p log2 logb lrand48 lrint lround lseek main malloc mblen mbrlen mbrtowc mbsinit "
    "mbsnrtowcs mbsrtowcs mbstowcs mbtowc memccpy memchr memcmp memcpy memfrob memmem memmove mempcpy memset mkdtemp "
    "mkostemp mkostemps mkstemp mkstemps mktemp mktime modf mrand48 nan nanosleep nearbyint newlocale nextafter "
    "nextdown nexttoward nextup nice nrand48 obstack open pathconf pause pclose perror pipe pipe2 poll popen pow "
    "pread printf profil ptsname putc putchar putenv puts putw putwc putwchar pwrite qecvt qfcvt qgcvt qsort raise "
    "rand random read readlink readlinkat realloc reallocarray realpath recv remainder remove remquo rename renameat "
    "renameat2 revoke rewind rindex rint rmdir round roundeven rpmatch sbrk scalb scalbln scalbn scanf seed48 select "
    "send setbuf setbuffer setdomainname setegid setenv seteuid setgid sethostid sethostname setlinebuf setlocale "
    "setlogin setns setpayload setpayloadsig setpgid setpgrp setregid setresgid setresuid setreuid setsid setstate "
    "setuid setusershell setvbuf sigevent signal signgam significand sin sincos sinh sleep snprintf socket sprintf "
    "sqrt srand srand48 srandom sscanf stat stderr stdin stdout stpcpy stpncpy strcat strchr strcmp strcoll strcpy "
    "strcspn strdup strerror strfromd strfromf strfroml strfry strftime strlen strncat strncmp strncpy strndup "
    "strnlen strptime strrchr strsep strsignal strspn strstr strtod strtof strtok strtol strtold strtoq strtoul "
    "strtouq strverscmp strxfrm swab swprintf swscanf symlink symlinkat sync syncfs syscall sysconf system tan tanh "
    "tcgetpgrp tcsetpgrp tempnam tgamma time timegm timelocal timespec timeval timex timezone tm tmpfile tmpnam "
    "toascii tolower totalorder totalordermag toupper towctrans towlower towupper trunc truncate ttyname ttyslot "
    "tzname tzset ualarm ufromfp ufromfpx uint ulong ungetc ungetwc unlink unlinkat unlockpt unsetenv unshare "
    "uselocale ushort usleep valloc vasprintf vdprintf vfork vfprintf vfscanf vfwprintf vfwscanf vhangup vprintf "
    "vscanf vsnprintf vsprintf vsscanf vswprintf vswscanf vwprintf vwscanf wait wcpcpy wcpncpy wcrtomb wctob wctomb "
    "wctrans wctype wcwidth wprintf write wscanf y0 y1 yn ";

/// The function templates of `std` that could take a tuple, an optional, a variant or a complex number.
constexpr std::string_view standard_functions =
    "abs accumulate acos acosh addressof adjacent_difference adjacent_find advance align all_of allocate_shared "
    "allocate_shared_for_overwrite any_of apply arg as_bytes as_const as_writable_bytes asin asinh assume_aligned "
    "atan atanh begin binary_search bind bind1st bind2nd bind_front bit_cast bit_ceil bit_floor bit_width cbegin cend "
    "clamp cmp_equal cmp_greater cmp_greater_equal cmp_less cmp_less_equal cmp_not_equal conj const_pointer_cast "
    "construct_at copy copy_backward copy_if copy_n cos cosh count count_if countl_one countl_zero countr_one "
    "countr_zero crbegin cref crend data destroy destroy_at destroy_n distance dynamic_pointer_cast empty end equal "
    "equal_range erase erase_if exchange exclusive_scan exp fill fill_n find find_end find_first_of find_if "
    "find_if_not for_each for_each_n forward forward_as_tuple gcd generate generate_n get get_deleter get_if "
    "get_pointer_safety get_temporary_buffer has_facet has_single_bit holds_alternative imag in_range includes "
    "inclusive_scan inner_product inplace_merge invoke iostream_category iota is_heap is_heap_until is_partitioned "
    "is_permutation is_sorted is_sorted_until iter_swap kill_dependency launder lcm lerp lexicographical_compare log "
    "log10 lower_bound make_error_code make_error_condition make_from_tuple make_heap make_obj_using_allocator "
    "make_optional make_shared make_shared_for_overwrite make_tuple make_unique make_unique_for_overwrite max "
    "max_element mem_fn mem_fun mem_fun_ref merge midpoint min min_element minmax minmax_element mismatch move "
    "move_backward move_if_noexcept next next_permutation none_of norm not1 not2 not_fn nth_element partial_sort "
    "partial_sort_copy partial_sum partition partition_copy partition_point polar pop_heap popcount pow prev "
    "prev_permutation proj ptr_fun push_heap random_shuffle rbegin real reduce ref reinterpret_pointer_cast remove "
    "remove_copy remove_copy_if remove_if rend replace replace_copy replace_copy_if replace_if "
    "return_temporary_buffer reverse reverse_copy rotate rotate_copy rotl rotr sample search search_n set_difference "
    "set_intersection set_symmetric_difference set_union shift_left shift_right shuffle sin sinh size sort sort_heap "
    "sqrt ssize stable_partition stable_sort static_pointer_cast swap swap_ranges tan tanh tie to_array to_string "
    "transform transform_exclusive_scan transform_inclusive_scan transform_reduce tuple_cat unique unique_copy "
    "upper_bound use_facet visit ";

constexpr std::string_view runtime_functions =
#include "runtime_functions.inc"
    ;

using Words = std::unordered_set<std::string_view>;

Words split(std::string_view text) {
    Words words;
    for (std::size_t end; (end = text.find(' ')) != std::string_view::npos; text.remove_prefix(end + 1)) {
        words.insert(text.substr(0, end));
    }
    return words;
}

}  // namespace

bool is_reserved(std::string_view name) {
    static const Words keyword_set = split(keywords);
    static const Words macro_set = split(macros);
    static const Words prefixes = split(macro_prefixes);
    // No macro ends in an underscore, which is how a reserved name is made usable.
    const auto is_prefix = [&](std::string_view prefix) { return name.starts_with(prefix) && !name.ends_with('_'); };
    return keyword_set.contains(name) || macro_set.contains(name) ||
           std::any_of(prefixes.begin(), prefixes.end(), is_prefix);
}

bool is_in_c_library(std::string_view name) {
    static const Words names = split(c_library);
    const bool may_be_variant = name.ends_with('f') || name.ends_with('l');
    return names.contains(name) || (may_be_variant && names.contains(name.substr(0, name.size() - 1))) ||
           name.ends_with("_t") || name.ends_with("_r");
}

bool may_be_found_by_argument(std::string_view name) {
    static const Words standard = split(standard_functions);
    static const Words runtime = split(runtime_functions);
    return standard.contains(name) || runtime.contains(name);
}

}  // namespace dy2cpp::emit
