/* Linux loads code 64 KiB at a time. With the code for files, classes, help and panics set apart, a
   plain game loads little of it. Rust puts the length of a name before it, hence the digits. */
SECTIONS {
  .text.rarely_run : {
    *(.text.*7upgrade* .text.*7snowman6import* .text.*7snowman9classroom* .text.*7snowman6solver*)
    *(.text.*calamine* .text.*rust_xlsxwriter* .text.*quick_xml* .text.*serde_json* .text.*cfb*)
    *(.text._ZN3zip* .text.*zlib* .text.*zopfli* .text.*encoding* .text.*chardetng*)
    *(.text.*clap_builder6output* .text.*clap_builder5error* .text.*spiritless_po*)
    *(.text.*gimli* .text.*addr2line* .text.*backtrace_rs* .text.*demangle* .text.*miniz*)
    *libunwind.a:*(.text*)
  }
} INSERT BEFORE .text;
