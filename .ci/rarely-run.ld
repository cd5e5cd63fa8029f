/* Linux loads code 64 KiB at a time. With all that is for files and classes set apart, a plain game
   loads none of it. Rust puts the length of a name before it, hence the digits. */
SECTIONS {
  .text.rarely_run : {
    *(.text.*7snowman6import* .text.*7snowman9classroom* .text.*7upgrade*)
    *(.text.*calamine* .text.*rust_xlsxwriter* .text.*quick_xml* .text.*cfb*)
    *(.text.*zip* .text.*zlib* .text.*zopfli* .text.*encoding*)
  }
} INSERT BEFORE .text;
