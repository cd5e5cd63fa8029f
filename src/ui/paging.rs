//! Lays out what is not a round: the start screen, and pages to read.

use super::art::{Art, LARGE, SMALL};
use super::layout::{padded, side_by_side, width_of, wrapped};
use super::screen::Screen;
use super::{Page, ink, sentences};

impl Screen {
    /// How to have it spoken, and then the snowman and how to play, as far as `height` allows.
    pub fn welcome(self, height: usize) -> Vec<String> {
        let words = |lines: usize, width| {
            let how = sentences::HOW_TO_PLAY[..lines]
                .iter()
                .flat_map(|line| wrapped(line, width));
            let gap = (lines > 1).then(String::new);
            [self.heading(sentences::WELCOME)]
                .into_iter()
                .chain(gap)
                .chain(how)
                .collect()
        };
        let cover = |size| {
            Some(side_by_side(
                Art::cover(size),
                words(3, self.beside(size)?.width),
            ))
        };
        let layouts = [LARGE, SMALL].into_iter().filter_map(cover);
        let mut layouts = layouts.chain([3, 1].map(|lines| words(lines, self.width)));
        let body = layouts
            .find(|lines| lines.len() < height)
            .unwrap_or_else(|| words(0, self.width));
        let mut spoken = sentences::FOR_SCREEN_READERS.into_iter();
        let spoken = spoken
            .find(|line| line.len() <= self.width)
            .unwrap_or("--screen-reader");
        let gap = (body.len() + 1 < height).then(String::new);
        [ink::DIM.on(spoken)]
            .into_iter()
            .chain(body)
            .chain(gap)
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
        let footer: Vec<String> = page.notes.iter().flat_map(|note| self.note(note)).collect();
        let column = |rows: &[String]| -> Vec<String> {
            let header = (!page.header.is_empty()).then(|| self.heading(&page.header));
            header
                .into_iter()
                .chain(rows.iter().flat_map(|row| wrapped(row, self.width)))
                .collect()
        };
        let mut body = column(&page.rows);
        let half = self.width / 2;
        if body.len() + footer.len() + 3 > height
            && page.rows.len() > 3
            && body.iter().all(|row| width_of(row) + 2 <= half)
        {
            let (left, right) = page.rows.split_at(page.rows.len().div_ceil(2));
            let right = column(right)
                .into_iter()
                .chain(std::iter::repeat(String::new()));
            body = column(left)
                .iter()
                .zip(right)
                .map(|(left, right)| padded(left, half) + &right)
                .collect();
        }
        let is_roomy = body.len() + footer.len() + 4 <= height;
        let parts = [vec![self.heading(&page.title)], body, footer];
        let filled = parts.into_iter().filter(|part| !part.is_empty());
        let gap = is_roomy.then(String::new);
        filled
            .flat_map(|part| part.into_iter().chain(gap.clone()))
            .collect()
    }
}
