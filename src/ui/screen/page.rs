//! Lays out what is not a round: the start screen, and pages to read.

use super::art::{Art, LARGE, SMALL, Size};
use super::color;
use super::round::Screen;
use super::wrap::{side_by_side, width_of, wrapped};
use crate::language::tr;
use crate::ui::Page;

impl Screen {
    /// The snowman and how to play, as far as `height` allows.
    pub fn welcome(self, height: usize, offers_speech: bool) -> Vec<String> {
        let mut rows =
            Vec::from_iter(offers_speech.then(|| color::GRAY.on(&self.how_to_have_it_spoken())));
        let cover = |size: Size| {
            let rules = self.beside(size)?.how_to_play(3);
            let drop = (size.height.saturating_sub(rules.len()) / 2).min(2);
            Some(size.with(Art::Snowman.at(size).numbered(0), drop, rules))
        };
        let layouts = [LARGE, SMALL].into_iter().filter_map(cover);
        let mut layouts = layouts.chain([3, 1].map(|lines| self.how_to_play(lines)));
        let cover = layouts.find(|cover| rows.len() + cover.len() <= height);
        let cover = cover.unwrap_or_else(|| self.how_to_play(0));
        // An empty row goes below him if there is room, and then one above.
        let spare = height.saturating_sub(rows.len() + cover.len());
        rows.extend((spare > 1).then_some(String::new()));
        rows.extend(cover);
        rows.extend((spare > 0).then_some(String::new()));
        rows
    }

    fn how_to_have_it_spoken(self) -> String {
        let command = "snowman menu --screen-reader";
        let wordings = [
            tr!("Screen reader? Press Escape, then run: {command}", command),
            tr!("Speech: {command}", command),
        ];
        let fitting = wordings
            .into_iter()
            .find(|line| width_of(line) <= self.width);
        fitting.unwrap_or("--screen-reader".into())
    }

    fn how_to_play(self, lines: usize) -> Vec<String> {
        let rules = [
            tr!("Guess the hidden word, one letter at a time."),
            tr!("Every wrong guess melts the snowman a little."),
            tr!("Find the word before he is a puddle!"),
        ];
        let mut rows = vec![self.heading(&tr!("S N O W M A N"))];
        if lines > 1 {
            rows.push(String::new());
        }
        rows.extend(self.lines(&rules[..lines]));
        rows
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
        let lines = lines.into_iter();
        lines
            .flat_map(|line| wrapped(color::PLAIN, line.as_ref(), self.width))
            .collect()
    }

    /// With as many of its rows as leave it within `height`, and dots for the rest.
    pub fn page_cut_to(self, page: &Page, height: usize) -> Vec<String> {
        let mut page = page.clone();
        while self.page(&page, usize::MAX).len() > height && page.rows.len() > 2 {
            page.rows.splice(page.rows.len() - 2.., ["...".into()]);
        }
        self.page(&page, height)
    }

    /// Rows that would not fit in `height` go in two columns, if they are narrow enough.
    pub fn page(self, page: &Page, height: usize) -> Vec<String> {
        let mut header = Vec::new();
        if !page.header.is_empty() {
            header.push(self.heading(&page.header));
        }
        let column = |rows: &[String]| [header.clone(), self.lines(rows)].concat();
        let mut body = column(&page.rows);
        let footer = self.notes(&page.notes);
        let half = self.width / 2;
        if body.len() + footer.len() + 3 > height
            && page.rows.len() > 3
            && body.iter().all(|row| width_of(row) + 2 <= half)
        {
            let (left, right) = page.rows.split_at(page.rows.len().div_ceil(2));
            body = side_by_side(column(left), half, &column(right));
        }
        let gap = (body.len() + footer.len() + 4 <= height).then_some(String::new());
        let parts = [vec![self.heading(&page.title)], body, footer];
        let filled = parts.into_iter().filter(|part| !part.is_empty());
        filled
            .flat_map(|part| part.into_iter().chain(gap.clone()))
            .collect()
    }
}
