//! A long menu, a menu of names, one under a result, or a checklist. None of dialoguer's takes Page Up or Page Down, its
//! `Select` takes q, j and k for commands, and its `FuzzySelect` hides the other items where a child
//! wants only to jump to their name.

use super::keys::Press;
use super::select::{Choice, Rows};
use crate::language::{starts_like, tr};
use crate::ui::Item;
use crate::ui::screen::color;
use crate::ui::screen::wrap::shortened;

pub struct LongMenu<'a> {
    pub items: &'a [Item],
    /// Empty, unless it is a checklist.
    pub ticks: Vec<bool>,
    pub selected: usize,
    /// The start of a name.
    typed: String,
    per_page: usize,
}

impl<'a> LongMenu<'a> {
    pub fn new(items: &'a [Item], ticks: Vec<bool>, selected: usize) -> Self {
        Self {
            items,
            ticks,
            selected,
            typed: String::new(),
            per_page: 1,
        }
    }

    /// The page that the arrow is on. A menu of several pages spends a row on saying so.
    pub fn page(&mut self, rows: &Rows, height: usize, width: usize) -> Vec<String> {
        self.per_page = height - usize::from(self.items.len() > height);
        let number = self.selected / self.per_page;
        let pages = self.items.len().div_ceil(self.per_page);
        let mut lines = Vec::new();
        if pages > 1 {
            let advice = tr!(
                "Page {page} of {pages}. Use the arrows, or type a name.",
                page = number + 1,
                pages
            );
            lines.push(color::GRAY.on(&shortened(&format!("  {advice}"), width)));
        }
        for place in (number * self.per_page..self.items.len()).take(self.per_page) {
            lines.push(rows.row(
                place,
                self.ticks.get(place).copied(),
                place == self.selected,
            ));
        }
        lines
    }

    /// Unless it is part of a name that is being typed.
    pub fn item_for_digit(&self, digit: char) -> Option<usize> {
        let place = self.items.iter().position(|item| item.takes_digits);
        place.filter(|_| digit.is_ascii_digit() && self.typed.is_empty())
    }

    /// Returns the choice, if this key makes one.
    pub fn press(&mut self, press: Press) -> Option<Choice> {
        let count = self.items.len();
        let typed = std::mem::take(&mut self.typed);
        match press {
            Press::Enter => return Some(Choice::Item(self.selected)),
            Press::Escape | Press::End => return Some(Choice::Back),
            Press::Redraw | Press::Suspend => return Some(Choice::Redraw(self.selected)),
            Press::Up => self.selected = (self.selected + count - 1) % count,
            Press::Down | Press::Tab => self.selected = (self.selected + 1) % count,
            Press::PageUp => self.selected = self.selected.saturating_sub(self.per_page),
            Press::PageDown => self.selected = (self.selected + self.per_page).min(count - 1),
            Press::Character(' ') if !self.ticks.is_empty() => self.ticks[self.selected] ^= true,
            Press::Character('*') => {
                self.ticks = vec![self.ticks.contains(&false); self.ticks.len()]
            }
            Press::Character(letter) => self.jump(typed, letter),
            _ => {}
        }
        None
    }

    /// A letter that carries on no name starts another, so one that is repeated goes to the next.
    fn jump(&mut self, before: String, letter: char) {
        for (typed, from) in [
            (format!("{before}{letter}"), 0),
            (letter.into(), self.selected + 1),
        ] {
            let mut places: Vec<usize> = (from..self.items.len()).chain(0..from).collect();
            places.retain(|&at| starts_like(&self.items[at].name, &typed));
            // An n is for Nora, and not for "New player".
            let person = places.iter().find(|&&at| self.items[at].is_a_person);
            if let Some(&place) = person.or(places.first()) {
                (self.selected, self.typed) = (place, typed);
                return;
            }
        }
    }
}
