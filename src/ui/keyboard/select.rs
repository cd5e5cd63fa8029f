//! A menu's rows, and a short menu through dialoguer's `Select`.
//!
//! dialoguer measures items in bytes, and rubs out the lines above one that seems too long. So it
//! is given only each item's number, and this theme draws the item.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;
use std::{fmt, io};

use dialoguer::Select;
use dialoguer::theme::Theme;

use super::keys::has_come;
use crate::ui::screen::color;
use crate::ui::screen::theme::ScreenTheme;
use crate::ui::screen::wrap::{padded, shortened, width_of};
use crate::ui::{Item, tty};

/// The narrowest window that also says what each item means.
const WIDE: usize = 75;

pub enum Choice {
    Item(usize),
    /// Escape.
    Back,
    /// The menu must be drawn again, with the arrow at this item.
    Redraw(usize),
}

pub struct Rows {
    theme: ScreenTheme,
    /// Each item's label, and what stands beside it.
    rows: Vec<(String, String)>,
    /// dialoguer forgets this if it is interrupted.
    pointed_at: Arc<AtomicUsize>,
}

impl Rows {
    /// What stands beside a word that can be ticked shows in any window.
    pub fn new(theme: ScreenTheme, items: &[Item], columns: usize, has_ticks: bool) -> Self {
        let width = columns.saturating_sub(if has_ticks { 6 } else { 4 });
        let label = |item: &Item| match theme.pick(item.emoji, "") {
            "" => item.label(),
            emoji => format!("{emoji} {}", item.label()),
        };
        let is_explained = |item: &&Item| {
            !item.about.is_empty() && (has_ticks || item.has_news || columns >= WIDE)
        };
        let widths = items
            .iter()
            .filter(is_explained)
            .map(|item| width_of(&label(item)));
        let widest = widths.max().unwrap_or(0).min(width * 3 / 5);
        let mut rows = Vec::new();
        for item in items {
            rows.push(if is_explained(&item) {
                let about = shortened(&item.about, width.saturating_sub(widest + 3));
                (padded(&shortened(&label(item), widest), widest + 3), about)
            } else {
                (shortened(&label(item), width), String::new())
            });
        }
        let pointed_at = Arc::default();
        Self {
            theme,
            rows,
            pointed_at,
        }
    }

    pub fn row(&self, place: usize, is_ticked: Option<bool>, is_active: bool) -> String {
        let (label, about) = &self.rows[place];
        let tick = match is_ticked {
            Some(true) => self.theme.pick("✓ ", "+ "),
            Some(false) => "  ",
            None => "",
        };
        if is_active {
            color::BOLD_BLUE.on(&[self.theme.pick("› ", "> "), tick, label].concat()) + about
        } else {
            format!("  {tick}{label}{}", color::GRAY.on(about))
        }
    }

    pub fn select(self, selected: usize, expires_at: Option<SystemTime>) -> io::Result<Choice> {
        let pointed_at = Arc::clone(&self.pointed_at);
        let chosen = tty::at_a_menu(
            move || has_come(expires_at),
            move || {
                let select = Select::with_theme(&self).items(0..self.rows.len());
                Ok(select
                    .default(selected)
                    .interact_on_opt(&tty::term_for_prompts())?)
            },
        )?;
        Ok(match chosen {
            Some(Some(place)) => Choice::Item(place),
            Some(None) => Choice::Back,
            None => Choice::Redraw(pointed_at.load(Ordering::Relaxed)),
        })
    }
}

impl Theme for Rows {
    fn format_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        number: &str,
        is_active: bool,
    ) -> fmt::Result {
        let place = number.parse().map_err(|_| fmt::Error)?;
        if is_active {
            self.pointed_at.store(place, Ordering::Relaxed);
        }
        write!(
            out,
            "{}{}",
            self.theme.indent(),
            self.row(place, None, is_active)
        )
    }
}
