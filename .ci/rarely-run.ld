/* Linux loads code 64 KiB at a time. With the code for files, classes and backtraces set apart, a
   plain game loads little of it. Rust puts the length of a name before it, hence the digits. */
SECTIONS {
  .text.rarely_run : {
    *(.text.*7snowman6import* .text.*7snowman9classroom* .text.*7snowman6solver*)
    *(.text.*calamine* .text.*rust_xlsxwriter* .text.*quick_xml* .text.*serde_json* .text.*cfb*)
    *(.text._ZN3zip* .text.*zlib* .text.*zopfli* .text.*encoding_rs* .text.*chardetng*)
    *(.text.*gimli* .text.*addr2line* .text.*backtrace_rs* .text.*demangle* .text.*miniz*)
  }
} INSERT BEFORE .text;
