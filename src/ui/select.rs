//! One showing of a dialoguer menu, which ends when something is chosen or the window is resized.

use std::cell::Cell;
use std::fmt;
use std::io::{self, Write};

use console::{Term, style};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::look::Look;
use super::text;

pub enum Selection {
    /// `None` is Escape.
    Made(Option<usize>),
    /// The menu must be laid out again, with this item under the arrow.
    Resized(usize),
}

/// dialoguer keeps its layout for as long as a menu is up. A theme is the only part of ours that
/// runs in that time, so it is the theme that notices a resize, and fails to bring the menu down.
struct Watchful<'a> {
    look: Look,
    labels: &'a [String],
    size: (u16, u16),
    resized_at: Cell<Option<usize>>,
}

/// Each item is a name and what it means. `room` is in rows and columns.
pub fn run(
    term: &Term,
    look: Look,
    items: &[(String, &str)],
    selected: usize,
    room: (usize, usize),
) -> io::Result<Selection> {
    let labels: Vec<String> = items
        .iter()
        .map(|(name, meaning)| label(name, meaning, room.1))
        .collect();
    let theme = Watchful {
        look,
        labels: &labels,
        size: Term::stdout().size(),
        resized_at: Cell::new(None),
    };
    let mut menu = Select::with_theme(&theme)
        .items(&labels)
        .default(selected)
        .report(false);
    if items.len() > room.0 {
        menu = menu.with_prompt(text::CHOOSE).max_length(room.0 - 1);
    }
    let chosen = menu.interact_on_opt(term);
    io::stdout().flush()?;
    match theme.resized_at.get() {
        Some(place) => Ok(Selection::Resized(place)),
        None => Ok(Selection::Made(chosen?)),
    }
}

/// dialoguer measures items in bytes, and rubs out the lines above one that seems too long.
fn label(name: &str, meaning: &str, columns: usize) -> String {
    let room = columns - 3;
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
