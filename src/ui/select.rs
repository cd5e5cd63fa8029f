//! One showing of a dialoguer menu, which ends when something is chosen or the window is resized.

use std::cell::Cell;
use std::fmt;
use std::io;

use console::{Term, style};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::look::Look;
use super::sentences;

pub enum Selection {
    /// `None` is Escape.
    Made(Option<usize>),
    /// The menu must be laid out again, with this item under the arrow.
    Resized(usize),
}

/// dialoguer keeps its layout for as long as a menu is up. A theme is the only part of ours that
/// runs in that time, so it is the theme that notices a resize, and its error ends the menu.
struct Watchful<'a> {
    look: Look,
    labels: &'a [String],
    size: (u16, u16),
    resized_at: Cell<Option<usize>>,
}

/// Each item is a name and what it means. They have `rows` of a window of this `size`.
pub fn run(
    term: &Term,
    look: Look,
    items: &[(String, &str)],
    selected: usize,
    rows: usize,
    size: (u16, u16),
) -> io::Result<Selection> {
    let labels: Vec<String> = items
        .iter()
        .map(|(name, meaning)| label(name, meaning, size.1.into()))
        .collect();
    let theme = Watchful {
        look,
        labels: &labels,
        size,
        resized_at: Cell::new(None),
    };
    let mut menu = Select::with_theme(&theme)
        .items(&labels)
        .default(selected)
        .report(false);
    if items.len() > rows {
        menu = menu.with_prompt(sentences::CHOOSE).max_length(rows - 1);
    }
    let chosen = menu.interact_on_opt(term);

    match theme.resized_at.get() {
        Some(place) => Ok(Selection::Resized(place)),
        None => Ok(Selection::Made(chosen?)),
    }
}

/// dialoguer measures items in bytes, and rubs out the lines above one that seems too long.
fn label(name: &str, meaning: &str, columns: usize) -> String {
    let room = columns.saturating_sub(5).max(1);
    let mut label = if room >= 70 {
        format!("{name:26}  {meaning}")
    } else {
        name.to_owned()
    };
    while label.len() > room || label.ends_with(' ') {
        label.pop();
    }
    label
}

impl Theme for Watchful<'_> {
    fn format_prompt(&self, out: &mut dyn fmt::Write, prompt: &str) -> fmt::Result {
        write!(out, "   {prompt}")
    }

    fn format_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        item: &str,
        is_active: bool,
    ) -> fmt::Result {
        let (name, meaning) = item.split_at(item.find("  ").unwrap_or(item.len()));
        if !is_active {
            return write!(out, "   {name}{}", style(meaning).dim());
        }
        if Term::stdout().size() != self.size {
            self.resized_at
                .set(self.labels.iter().position(|label| label == item));
            return Err(fmt::Error);
        }
        write!(
            out,
            " {} {}{meaning}",
            self.look.arrow(),
            style(name).cyan().bold()
        )
    }
}
