//! Lays out a round as lines of text. It writes nothing itself.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;

use super::art::{Art, LARGE, SMALL, Size};
use super::layout::{fill, padded, side_by_side, width_of, wrapped};
use super::look::Look;
use super::{Heading, Note, Tone, ink, sentences};
use crate::rules::{Board, Slot};
use crate::words::bank;

/// The narrowest that the word's side of the screen may get before the picture has to go.
const PANEL: usize = 30;
const SMALL_PANEL: usize = 24;

/// How much of a round's screen there is room for, from the most to the least.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    Picture(Size),
    Boxed,
    Bare,
}

pub const DETAILS: [Detail; 4] = [
    Detail::Picture(LARGE),
    Detail::Picture(SMALL),
    Detail::Boxed,
    Detail::Bare,
];

#[derive(Clone, Copy)]
pub struct Screen {
    pub look: Look,
    pub art: Art,
    /// Without the margins.
    pub width: usize,
}

impl Screen {
    /// `None` if the window is too narrow for that much detail.
    pub fn round(self, board: &Board, heading: &Heading, detail: Detail) -> Option<Vec<String>> {
        let middle = match detail {
            Detail::Picture(size) => side_by_side(
                self.art.of(board, size),
                self.beside(size)?.panel(board, detail),
            ),
            _ => self.panel(board, detail),
        };
        let untried =
            (detail != Detail::Bare && board.outcome.is_none()).then(|| self.untried(board));
        let mut lines = Vec::new();
        for part in [
            vec![self.title(board, heading)],
            middle,
            untried.unwrap_or_default(),
        ] {
            let gap = detail == Detail::Picture(LARGE) && !part.is_empty();
            lines.extend(part.into_iter().chain(gap.then(String::new)));
        }
        if let Some(clue) = board.clue.as_ref().filter(|_| board.outcome.is_none()) {
            lines.extend(self.note(&sentences::clue(clue, self.look.pick(heading.picture, ""))));
        }
        Some(lines)
    }

    /// The alphabet, with a dot for each letter that has been tried.
    fn untried(self, board: &Board) -> Vec<String> {
        let dot = self.look.pick('·', '.');
        let letters = board
            .abc
            .chars()
            .map(|key| if board.has_tried(key) { dot } else { key });
        let is_roomy = board.abc.chars().count() * 2 <= self.width + 1;
        let mut spaced = String::with_capacity(board.abc.len() * 3);
        for letter in letters {
            spaced.push(letter);
            spaced += if is_roomy { " " } else { "" };
        }
        if spaced.is_empty() {
            Vec::new()
        } else {
            wrapped(spaced.trim_end(), self.width)
        }
    }

    /// What is left of the screen beside a picture, if that is enough.
    pub fn beside(self, picture: Size) -> Option<Self> {
        let width = self.width.checked_sub(picture.width + 2)?;
        (width >= if picture == LARGE { PANEL } else { SMALL_PANEL })
            .then_some(Self { width, ..self })
    }

    fn title(self, board: &Board, heading: &Heading) -> String {
        let emoji = bank::category_named(&board.category)
            .map(|category| category.emoji)
            .filter(|_| self.look.utf8);
        let category = [board.category.as_str(), " ", emoji.unwrap_or_default()].concat();
        let mut parts = vec![
            heading.title.as_str(),
            category.trim_end(),
            &heading.progress,
            board.settings.difficulty.name(),
        ];
        parts.retain(|part| !part.is_empty());
        let dot = self.look.pick(" · ", " - ");
        // The game's own name is the first thing that a narrow window can do without.
        if width_of(&parts.join(dot)) > self.width && !board.category.is_empty() {
            parts.remove(0);
        }
        self.heading(&parts.join(dot))
    }

    pub fn heading(self, heading: &str) -> String {
        let cut = (width_of(heading) > self.width)
            .then(|| console::truncate_str(heading, self.width, "..."));
        ink::BOLD.on(cut.as_deref().unwrap_or(heading))
    }

    fn panel(self, board: &Board, detail: Detail) -> Vec<String> {
        let mut lines = match detail {
            Detail::Bare => word_rows(board, self.width),
            _ => self.boxed(word_rows(board, self.width.saturating_sub(6))),
        };
        if detail == Detail::Picture(LARGE) {
            lines.push(String::new());
        }
        if detail != Detail::Bare || board.outcome.is_none() {
            lines.push(self.guesses_left(board));
            lines.extend(self.missed(board));
        }
        lines
    }

    fn boxed(self, rows: Vec<String>) -> Vec<String> {
        let [top_left, top_right, bottom_left, bottom_right, across, down] = self.look.pick(
            ["╭", "╮", "╰", "╯", "─", "│"],
            ["+", "+", "+", "+", "-", "|"],
        );
        let inside = rows.iter().map(|row| width_of(row)).max().unwrap_or(0);
        let across = across.repeat(inside + 4);
        let edge = |left, right| ink::CYAN.on(&[left, across.as_str(), right].concat());
        let side = ink::CYAN.on(down);
        let rows = rows
            .iter()
            .map(|row| [side.as_str(), "  ", &padded(row, inside), "  ", &side].concat());
        [edge(top_left, top_right)]
            .into_iter()
            .chain(rows)
            .chain([edge(bottom_left, bottom_right)])
            .collect()
    }

    fn guesses_left(self, board: &Board) -> String {
        let (label, left) = (sentences::GUESSES_LEFT, board.guesses_left);
        let mut line = [label, "  "].concat();
        if line.len() + usize::from(board.settings.lives) + 3 <= self.width {
            let is_running_out = left <= board.settings.lives / 3;
            let color = if is_running_out { ink::RED } else { ink::GREEN };
            color.write(&self.look.pick("●", "*").repeat(left.into()), &mut line);
            line += &(self.look.pick("○", ".").repeat(board.misses().into()) + " ");
        }
        line + &ink::BOLD.on(&left.to_string())
    }

    fn missed(self, board: &Board) -> Vec<String> {
        let misses = board.turns.iter().filter(|turn| turn.is_miss());
        let guesses: Vec<String> = misses.map(|turn| turn.guess.to_string()).collect();
        let (_, ink) = self.look.of(Tone::Bad);
        let labels = ["Missed"].into_iter().chain(std::iter::repeat(""));
        let rows = wrapped(&guesses.join(" "), self.width.saturating_sub(8));
        labels
            .zip(rows)
            .map(|(label, row)| padded(label, 8) + &ink.on(&row))
            .collect()
    }

    pub fn note(self, note: &Note) -> Vec<String> {
        let (mark, ink) = self.look.of(note.tone);
        let rows = wrapped(&[mark, &note.text].concat(), self.width);
        rows.into_iter().map(|row| ink.on(&row)).collect()
    }
}

/// The word, spaced out and wrapped between its words. A lost round shows what was not found.
fn word_rows(board: &Board, width: usize) -> Vec<String> {
    let mut answer = board.answer.as_deref().unwrap_or_default().graphemes(true);
    let cells = board.slots.iter().map(|slot| match (slot, answer.next()) {
        (Slot::Hidden, Some(missed)) => ink::UNDERLINED_RED.on(missed).into(),
        (Slot::Found(text, _), _) => ink::BOLD.on(text).into(),
        _ => slot.text().into(),
    });
    let cells: Vec<Cow<'_, str>> = cells.collect();
    if board.is_computers_turn() {
        return numbered(&cells, width);
    }
    let words = cells.split(|cell| cell == " ");
    fill(
        words.flat_map(|word| fill(word.iter(), " ", width)),
        "   ",
        width,
    )
}

/// Each place with its number under it, for the player to answer with.
fn numbered(cells: &[Cow<'_, str>], width: usize) -> Vec<String> {
    let numbers = (1..=cells.len()).map(|number| padded(&number.to_string(), 2));
    let cells = fill(cells.iter().map(|cell| padded(cell, 2)), " ", width);
    cells
        .into_iter()
        .zip(fill(numbers, " ", width))
        .flat_map(<[String; 2]>::from)
        .collect()
}
