/* Linux maps a binary in blocks of 64 KiB, so code that a round never runs costs memory if it lies
   among code that it does. This moves the largest such parts to the end. */
SECTIONS {
  /* Helpers that all crates share, and that may be named after any one of them. */
  .text.shared : {
    *(.text.*7raw_vec* .text.*11starts_with* .text.*7reserve* .text.*7Display3fmt*)
    *(.text.*next_code_point* .text.*5slice5index* .text.*getrandom* .text.*create_dir_all*)
    *(.text.*5boxed*4Drop4drop* .text.*possible_values* .text.*drop_in_place*3VecjE*)
  }
  .text.cold : {
    *(.text.*calamine* .text.*3zip* .text.*zlib_rs* .text.*flate2* .text.*3cfb* .text.*quick_xml*)
    *(.text.*serde_* .text.*indexmap* .text.*encoding_rs* .text.*chardetng* .text.*html_escape*)
    *(.text.*7snowman5lists* .text.*7snowman6solver* .text.*7snowman7reports* .text.*6chrono*)
    *(.text.*gimli* .text.*addr2line* .text.*rustc_demangle* .text.*miniz_oxide* .text.*backtrace_rs*)
    *(.text.*clap_builder6output* .text.*clap_builder5error* .text.*3num*flt2dec* .text.*3num*dec2flt*)
    *(.text.*9own_words* .text.*7preview* .text.*7session8settings* .text.*2ui5pages* .text.*2ui5plain*)
    *(.text.*5modes4list* .text.*5modes5daily* .text.*5modes4evil* .text.*5modes7reverse* .text.*5modes6friend*)
    *(.text.*5store8progress* .text.*5store6record* .text.*typed_path* .text.*crc32fast* .text.*6memchr4arch*)
    *(.text.*4sort6stable* .text.*3fmt5float* .text.*4sync4mpmc* .text.*9hashbrown*reserve_rehash*)
    *libunwind*(.text .text.*)
  }
} INSERT AFTER .text;
