//! Colors, as bare escape codes: formatting a console `Style` for each stroke was most of a redraw.

/// The arguments of the code that turns it on.
#[derive(Clone, Copy)]
pub struct Ink(pub &'static str);

pub const PLAIN: Ink = Ink("");
pub const BOLD: Ink = Ink("1");
pub const DIM: Ink = Ink("2");
pub const RED: Ink = Ink("31");
pub const GREEN: Ink = Ink("32");
pub const MAGENTA: Ink = Ink("35");
pub const CYAN: Ink = Ink("36");
pub const BOLD_RED: Ink = Ink("1;31");
pub const BOLD_GREEN: Ink = Ink("1;32");
pub const BOLD_CYAN: Ink = Ink("1;36");
pub const UNDERLINED_RED: Ink = Ink("4;31");

impl Ink {
    pub fn on(self, text: &str) -> String {
        let mut inked = String::with_capacity(text.len() + 16);
        self.write(text, &mut inked);
        inked
    }

    pub fn write(self, text: &str, line: &mut String) {
        if self.0.is_empty() || !console::colors_enabled() {
            return line.push_str(text);
        }
        line.push_str("\x1b[");
        line.push_str(self.0);
        line.push('m');
        line.push_str(text);
        line.push_str("\x1b[0m");
    }
}
