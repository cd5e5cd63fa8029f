//! The colors of the screen.

/// The bare escape code. Formatting a console `Style` for each stroke would be most of a redraw.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub &'static str);

pub const PLAIN: Color = Color("\x1b[0m");
pub const BOLD: Color = Color("\x1b[0;1m");
pub const DIM: Color = Color("\x1b[0;2m");
pub const RED: Color = Color("\x1b[0;31m");
pub const GREEN: Color = Color("\x1b[0;32m");
pub const MAGENTA: Color = Color("\x1b[0;35m");
pub const CYAN: Color = Color("\x1b[0;36m");
pub const BOLD_RED: Color = Color("\x1b[0;1;31m");
pub const BOLD_GREEN: Color = Color("\x1b[0;1;32m");
pub const BOLD_CYAN: Color = Color("\x1b[0;1;36m");
pub const UNDERLINED_RED: Color = Color("\x1b[0;4;31m");

impl Color {
    pub fn on(self, text: &str) -> String {
        self.around(text).concat()
    }

    /// The same in pieces, for adding to a longer text.
    pub fn around(self, text: &str) -> [&str; 3] {
        if self == PLAIN || !console::colors_enabled() {
            return ["", text, ""];
        }
        [self.0, text, PLAIN.0]
    }
}
