//! Menus and checklists for the arrow keys, through dialoguer's `Select` and `MultiSelect`.
//!
//! dialoguer measures items in bytes, and rubs out the lines above one that seems too long. So it
//! is given only each item's number, and this theme draws the item.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::{fmt, io};

use dialoguer::theme::Theme;
use dialoguer::{MultiSelect, Select};

use crate::language::tr;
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

#[derive(Clone)]
pub struct Chooser {
    theme: ScreenTheme,
    /// Each item's label, and what stands beside it.
    rows: Vec<(String, String)>,
    per_page: usize,
    width: usize,
    pointed_at: Arc<AtomicUsize>,
    /// As they were last drawn, since dialoguer forgets them if it is interrupted.
    ticks: Arc<Mutex<Vec<bool>>>,
}

impl Chooser {
    /// The items have `height` rows of a window of `columns`.
    pub fn new(theme: ScreenTheme, items: &[Item], height: usize, columns: usize) -> Self {
        let width = columns.saturating_sub(4);
        Self::of_rows(
            theme,
            rows_of(items, theme, width, columns >= WIDE),
            height,
            width,
        )
    }

    /// A tick takes two more columns, and what stands beside a word shows in any window.
    pub fn with_ticks(theme: ScreenTheme, items: &[Item], height: usize, columns: usize) -> Self {
        let width = columns.saturating_sub(6);
        Self::of_rows(theme, rows_of(items, theme, width, true), height, width)
    }

    fn of_rows(
        theme: ScreenTheme,
        rows: Vec<(String, String)>,
        height: usize,
        width: usize,
    ) -> Self {
        // A menu of several pages spends a row on saying so.
        let per_page = if rows.len() > height {
            height - 1
        } else {
            height
        };
        Self {
            theme,
            rows,
            per_page,
            width,
            pointed_at: Arc::default(),
            ticks: Arc::default(),
        }
    }

    pub fn choose(self, selected: usize) -> io::Result<Choice> {
        let pointed_at = Arc::clone(&self.pointed_at);
        let chosen = tty::at_a_menu(move || {
            let select = Select::with_theme(&self).items(0..self.rows.len());
            let select = select.default(selected).max_length(self.per_page);
            Ok(select.interact_on_opt(&tty::term_for_prompts())?)
        })?;
        Ok(match chosen {
            Some(Some(place)) => Choice::Item(place),
            Some(None) => Choice::Back,
            None => Choice::Redraw(pointed_at.load(Ordering::Relaxed)),
        })
    }

    /// Changes `ticks`, whatever comes of it. `Choice::Item` is Enter.
    pub fn tick(mut self, ticks: &mut Vec<bool>) -> io::Result<Choice> {
        let (before, drawn) = (ticks.clone(), Arc::new(Mutex::new(ticks.clone())));
        self.ticks = Arc::clone(&drawn);
        let ticked = tty::at_a_menu(move || {
            let select = MultiSelect::with_theme(&self).items(0..self.rows.len());
            let select = select.defaults(&before).max_length(self.per_page);
            Ok(select.interact_on_opt(&tty::term_for_prompts())?)
        })?;
        Ok(match ticked {
            Some(Some(places)) => {
                ticks.fill(false);
                for place in places {
                    ticks[place] = true;
                }
                Choice::Item(0)
            }
            Some(None) => Choice::Back,
            None => {
                if let Ok(drawn) = drawn.lock() {
                    ticks.clone_from(&drawn);
                }
                Choice::Redraw(0)
            }
        })
    }

    fn write_row(
        &self,
        out: &mut dyn fmt::Write,
        place: usize,
        tick: &str,
        is_active: bool,
    ) -> fmt::Result {
        let indent = self.theme.indent();
        let pages = self.rows.len().div_ceil(self.per_page);
        if pages > 1 && place.is_multiple_of(self.per_page) {
            let page = place / self.per_page + 1;
            let advice = tr!("Use the arrows. Page {page} of {pages}", page, pages);
            writeln!(
                out,
                "{indent}  {}",
                color::DIM.on(&shortened(&advice, self.width))
            )?;
        }
        let (label, about) = &self.rows[place];
        if is_active {
            self.pointed_at.store(place, Ordering::Relaxed);
            let arrow = self.theme.pick("› ", "> ");
            write!(
                out,
                "{indent}{}{about}",
                color::BOLD_CYAN.on(&[arrow, tick, label].concat())
            )
        } else {
            write!(out, "{indent}  {tick}{label}{}", color::DIM.on(about))
        }
    }
}

impl Theme for Chooser {
    fn format_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        number: &str,
        is_active: bool,
    ) -> fmt::Result {
        self.write_row(out, number.parse().map_err(|_| fmt::Error)?, "", is_active)
    }

    fn format_multi_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        number: &str,
        is_ticked: bool,
        is_active: bool,
    ) -> fmt::Result {
        let place: usize = number.parse().map_err(|_| fmt::Error)?;
        if let Ok(mut ticks) = self.ticks.lock() {
            ticks[place] = is_ticked;
        }
        let tick = if is_ticked {
            self.theme.pick("✓ ", "+ ")
        } else {
            "  "
        };
        self.write_row(out, place, tick, is_active)
    }
}

/// Each item's label, and what it means in a column beside the labels.
fn rows_of(
    items: &[Item],
    theme: ScreenTheme,
    width: usize,
    explains: bool,
) -> Vec<(String, String)> {
    let label = |item: &Item| match theme.pick(item.emoji, "") {
        "" => item.label(),
        emoji => format!("{emoji} {}", item.label()),
    };
    let explained = items.iter().filter(|item| !item.about.is_empty());
    let widest = explained
        .map(|item| width_of(&label(item)))
        .max()
        .unwrap_or(0)
        .min(width * 3 / 5);
    let mut rows = Vec::new();
    for item in items {
        if explains && !item.about.is_empty() {
            let label = padded(&shortened(&label(item), widest), widest + 3);
            rows.push((
                label,
                shortened(&item.about, width.saturating_sub(widest + 3)),
            ));
        } else {
            rows.push((shortened(&label(item), width), String::new()));
        }
    }
    rows
}
