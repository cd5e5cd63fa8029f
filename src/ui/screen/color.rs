//! The colors of the screen. A terminal's own sixteen are made for one background, and yellow or cyan
//! can vanish on white. So these are mid-tones of its 256, which a test checks on black and on white.

/// The bare escape code. Formatting a console `Style` for each stroke would be most of a redraw.
#[derive(Clone, Copy, PartialEq)]
pub struct Color(pub &'static str);

pub const PLAIN: Color = Color("\x1b[0m");
pub const BOLD: Color = Color("\x1b[0;1m");
pub const GRAY: Color = Color("\x1b[0;38;5;244m");
pub const RED: Color = Color("\x1b[0;38;5;196m");
pub const GREEN: Color = Color("\x1b[0;38;5;28m");
pub const BLUE: Color = Color("\x1b[0;38;5;32m");
pub const ICE: Color = Color("\x1b[0;38;5;31m");
pub const PURPLE: Color = Color("\x1b[0;1;38;5;134m");
pub const BROWN: Color = Color("\x1b[0;38;5;130m");
pub const ORANGE: Color = Color("\x1b[0;1;38;5;166m");
pub const GOLD: Color = Color("\x1b[0;1;38;5;136m");
pub const BOLD_RED: Color = Color("\x1b[0;1;38;5;196m");
pub const BOLD_GREEN: Color = Color("\x1b[0;1;38;5;28m");
pub const BOLD_BLUE: Color = Color("\x1b[0;1;38;5;32m");
/// For a letter that was never found, and for one that has just opened.
pub const UNDERLINED_RED: Color = Color("\x1b[0;4;38;5;196m");
pub const LIT: Color = Color("\x1b[0;1;7;38;5;28m");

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
