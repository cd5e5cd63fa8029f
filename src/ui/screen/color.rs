//! The colors of the screen. console leaves them out where they are not wanted.

use console::Style;

#[derive(Clone, PartialEq)]
pub struct Color(pub Style);

pub const PLAIN: Color = Color(Style::new());
pub const BOLD: Color = Color(Style::new().bold());
pub const DIM: Color = Color(Style::new().dim());
pub const RED: Color = Color(Style::new().red());
pub const GREEN: Color = Color(Style::new().green());
pub const MAGENTA: Color = Color(Style::new().magenta());
pub const CYAN: Color = Color(Style::new().cyan());
pub const BOLD_RED: Color = Color(Style::new().bold().red());
pub const BOLD_GREEN: Color = Color(Style::new().bold().green());
pub const BOLD_CYAN: Color = Color(Style::new().bold().cyan());
pub const UNDERLINED_RED: Color = Color(Style::new().underlined().red());

impl Color {
    pub fn on(&self, text: &str) -> String {
        self.0.apply_to(text).to_string()
    }
}
